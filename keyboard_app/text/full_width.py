"""The marks that Chinese is written with, for the keys that type them."""

_MARKS = {**dict(zip(",.?!:;()\\<>[]", "，。？！：；（）、《》【】", strict=True)), "^": "……"}
_QUOTES = {'"': ("“", "”"), "'": ("‘", "’")}
_WITHIN_FIGURES = ".:"


def full_width(line: str, key: str) -> str:
    """What `key` writes at the end of `line`. A point or colon inside `3.14`, `9:30` or `qq.com` stays as it is."""
    if key in _QUOTES:
        opening, closing = _QUOTES[key]
        return closing if line.count(opening) > line.count(closing) else opening
    if key in _WITHIN_FIGURES and line[-1:].isascii() and line[-1:].isalnum():
        return key
    return _MARKS.get(key, key)
