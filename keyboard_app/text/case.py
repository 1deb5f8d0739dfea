"""Writing a word the way the writer would."""

from collections.abc import Sequence


def capitalize(form: str) -> str:
    """Give a word a first capital, unless it has capitals of its own, like `iPhone`."""
    return form[0].title() + form[1:] if form.islower() else form


def is_shouted(words: Sequence[str]) -> bool:
    """Whether words are in capitals throughout. One alone may be an abbreviation."""
    return len(words) > 1 and all(word.isupper() for word in words)


def match_case(form: str, typed: str, *, starts_sentence: bool = False, shouting: bool = False) -> str:
    """Case a word's usual `form` to suit the letters typed so far. Typed capitals are never lost."""
    if not typed:
        return form.upper() if shouting else capitalize(form) if starts_sentence else form
    if typed.islower():
        return form
    if typed.isupper() and shouting:
        return form.upper()
    if form.startswith(typed):
        return form
    if typed.isupper() and sum(map(str.isupper, typed)) > 1:
        return form.upper()
    kept = (mine if mine.lower() == usual else usual for mine, usual in zip(typed, form, strict=False))
    word = "".join(kept) + form[len(typed) :]
    return word[0].title() + word[1:] if typed[0].isupper() else word
