"""Reading the text around the cursor."""

import regex

from keyboard_app.text.words import APOSTROPHES, RUN

LONGEST_WORD = 64

_RUN_BEFORE = regex.compile(rf"(?r){RUN.pattern}[{APOSTROPHES}]?")
_RUN_AFTER = regex.compile(rf"\p{{M}}*[{APOSTROPHES}]?{RUN.pattern}|\p{{M}}+")
_ADDRESS_BEFORE = regex.compile(r"(?r)(?:@|://|\bwww\.)[^\s\p{Han}，。；！？（）]*")


def word_before(text: str) -> str:
    """The letters of the word that `text` ends in, exactly as they were typed."""
    match = _RUN_BEFORE.match(text[-LONGEST_WORD:])
    return match[0] if match else ""


def word_after(text: str) -> str:
    """The rest of a word, where `text` starts inside one."""
    match = _RUN_AFTER.match(text)
    return match[0] if match else ""


def in_address(text: str) -> bool:
    """Whether `text` ends inside an e-mail address or a link."""
    return _ADDRESS_BEFORE.match(text) is not None


def apostrophe(text: str) -> str:
    """The kind of apostrophe that the writer used last."""
    return max(APOSTROPHES, key=text.rfind)
