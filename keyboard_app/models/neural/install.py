"""Gets the model, checks it and converts it. This is the app's only use of the network."""

import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from keyboard_app.errors import ModelError, message
from keyboard_app.models.neural import release
from keyboard_app.progress import Progress, quietly, stage


def install(source: Path | None = None, progress: Progress = quietly) -> None:
    """Whatever goes wrong, a model that was installed before stays as it was."""
    from keyboard_app.models.neural.conversion import convert

    target = release.folder()
    downloads = target.with_name("downloads")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if source is None:
            _download(downloads, stage(progress, 0, 0.85))
            progress = stage(progress, 0.85, 1)
        try:
            for each in release.SOURCES:
                _check((source or downloads) / each.name, each)
        except ModelError:
            shutil.rmtree(downloads, ignore_errors=True)
            raise
        with tempfile.TemporaryDirectory(dir=downloads.parent, prefix="converting-") as temporary:
            made = Path(temporary, "model")
            made.mkdir()
            convert((source or downloads) / release.WEIGHTS.name, made, progress)
            shutil.copyfile((source or downloads) / release.TOKENIZER.name, made / release.TOKENIZER.name)
            (made / release.CHECKSUMS).write_text(json.dumps(release.checksums(made)), "utf-8")
            if target.exists():
                target.rename(Path(temporary, "replaced"))
            made.rename(target)
    except OSError as error:
        raise ModelError(
            message(
                "Cannot install the neural model in {target}: {cause}.", target=target, cause=error.strerror or error
            )
        ) from error
    for leftover in [downloads, *target.parent.glob("converting-*")]:
        shutil.rmtree(leftover, ignore_errors=True)


def _check(path: Path, source: release.Source) -> None:
    if not path.is_file():
        raise ModelError(
            message(
                "{folder} has no {name}. It must hold the files of {repository}.",
                folder=path.parent,
                name=source.name,
                repository=release.REPOSITORY,
            )
        )
    with path.open("rb") as file:
        if path.stat().st_size != source.size or hashlib.file_digest(file, "sha256").hexdigest() != source.sha256:
            raise ModelError(
                message(
                    "{path} has the wrong checksum: it is damaged, or not from {repository}.",
                    path=path,
                    repository=release.REPOSITORY,
                )
            )


def _download(folder: Path, progress: Progress) -> None:
    # The client reads these when it is imported. Its Xet transfers could not be cancelled.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1", HF_HUB_VERBOSITY="error")
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    cancelled: list[Exception] = []

    class Meter(tqdm):  # type: ignore[type-arg]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(initial=options.get("initial", 0), disable=True)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            try:
                progress(min(1.0, self.n / release.WEIGHTS.size))
            except Exception as error:
                cancelled.append(error)
                raise

    for each in release.SOURCES:
        progress(0)
        try:
            hf_hub_download(
                release.REPOSITORY,
                each.name,
                revision=release.REVISION,
                local_dir=folder,
                token=False,
                tqdm_class=Meter,
            )
        except Exception as error:  # The client passes on the errors of whichever HTTP library it uses.
            if cancelled:
                raise cancelled[0] from None
            cause = str(error.__cause__ or error).partition("\n")[0].rstrip(".")
            raise ModelError(
                message("Cannot download the neural model from Hugging Face: {cause}.", cause=cause)
            ) from error
