"""Loading and saving models. A file's name tells its format."""

import os
from pathlib import Path

from keyboard_app.errors import ModelError
from keyboard_app.models.native import read_native, write_native
from keyboard_app.models.ngram import NgramModel

# ARPA code is imported where it is used: starting the app never needs it.


def load_model(path: Path) -> NgramModel:
    try:
        if _is_arpa(path):
            from keyboard_app.models.arpa import read_arpa

            return read_arpa(path)
        return read_native(path)
    except OSError as error:
        raise ModelError(f"Cannot load the model {path}: {error.strerror or error}.") from error
    except ModelError as error:
        raise ModelError(f"Cannot load the model {path}: {error}.") from error


def save_model(model: NgramModel, path: Path) -> None:
    """Write the whole file or, if anything goes wrong, leave what was there."""
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        file = draft.open("xb")
        try:
            with file:
                if _is_arpa(path):
                    from keyboard_app.models.arpa import write_arpa

                    write_arpa(model, file, compress=path.suffix.lower() == ".gz")
                else:
                    write_native(model, file)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ModelError(f"Cannot save the model {path}: {error.strerror or error}.") from error


def _is_arpa(path: Path) -> bool:
    return path.name.lower().endswith((".arpa", ".arpa.gz"))
