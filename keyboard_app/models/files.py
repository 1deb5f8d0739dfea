"""Loading and saving models. A file's name tells its format."""

from pathlib import Path

from keyboard_app.errors import FileError, ModelError, message
from keyboard_app.files.system import replacing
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
        raise ModelError(
            message("Cannot load the model {path}: {cause}.", path=path, cause=error.strerror or error)
        ) from error
    except FileError as error:
        raise ModelError(error.args[0]) from error
    except ModelError as cause:
        raise ModelError(message("Cannot load the model {path}: {cause}.", path=path, cause=cause)) from cause


def save_model(model: NgramModel, path: Path) -> None:
    """Write the whole file or, if anything goes wrong, leave what was there."""
    try:
        with replacing(path) as draft, draft.open("wb") as file:
            if _is_arpa(path):
                from keyboard_app.models.arpa import write_arpa

                write_arpa(model, file, compress=path.suffix.lower() == ".gz")
            else:
                write_native(model, file)
    except OSError as error:
        raise ModelError(
            message("Cannot save the model {path}: {cause}.", path=path, cause=error.strerror or error)
        ) from error


def _is_arpa(path: Path) -> bool:
    return path.name.lower().endswith((".arpa", ".arpa.gz"))
