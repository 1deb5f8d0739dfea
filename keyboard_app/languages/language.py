"""The languages that the keyboard writes."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from keyboard_app.errors import KeyboardError, ModelError
from keyboard_app.models.choice import NEURAL, Model, load_choice

RESOURCES = Path(import_module("keyboard_app.resources").__path__[0])


@dataclass(frozen=True)
class Language:
    code: str
    model_name: str
    space: str = " "
    """What stands between words."""
    marks: tuple[str, str] = (",", ".")
    """A pause, and a sentence's end."""

    def load(self, model: Path | str) -> Model:
        """One of `NAMES`, or the model in a file."""
        if model == NEURAL and self.code != "en":
            raise ModelError("The neural model writes English only.")
        return load_choice(model, RESOURCES / self.code / self.model_name)

    def blocked_words(self) -> list[str]:
        """Slurs and obscenities, which the filter keeps out of suggestions."""
        return (RESOURCES / self.code / "blocked.txt").read_text(encoding="utf-8").split()


LANGUAGES = {"en": Language("en", "english.model")}


def language_of(code: str) -> Language:
    if code not in LANGUAGES:
        raise KeyboardError(f"Unknown language {code!r}: use {' or '.join(LANGUAGES)}.")
    return LANGUAGES[code]
