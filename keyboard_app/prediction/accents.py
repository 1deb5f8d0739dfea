"""No suggestion drops an accent that was typed."""

from keyboard_app.prediction.mixture import Mixture
from keyboard_app.text.words import without_accents

_LETTERS_TO_FINISH = 4


def with_typed_accents(form: str, typed: str) -> str:
    """`naïve` for the model's `naive`, if `naïv` was typed."""
    if typed.isascii() or not (form.isascii() and form.lower().startswith(without_accents(typed))):
        return form
    kept = (mine.upper() if usual.isupper() else mine for mine, usual in zip(typed, form, strict=False))
    return "".join(kept) + form[len(typed) :]


def keeps_accents(mixture: Mixture, id_: int, typed: str) -> bool:
    key = mixture.lexicon.key(id_)
    if (accented := with_typed_accents(key, typed)) == key:
        return all(letter in key for letter in typed if not letter.isascii())
    if mixture.lexicon.id(accented) is not None or accented in mixture.personal.forgotten:
        return False
    # More than a last letter could make it a word that has no accent, such as `résult`.
    is_unfinished = len(typed) >= _LETTERS_TO_FINISH and mixture.lexicon.id(without_accents(typed)) is None
    return len(key) <= len(typed) + is_unfinished
