"""Where sentences end."""

from collections.abc import Iterator

import regex

from keyboard_app.text.abbreviations import is_abbreviation

_LINE_ENDS = "\n\r\u2028\u2029"
_END = regex.compile(rf"[.!?…।][\"'”’»)\]]*\s|[。！？{_LINE_ENDS}]")
_LAST_END = regex.compile(_END.pattern, regex.REVERSE)
_WRAP = regex.compile(r"\n(?=[ \t]*\p{Ll})(?<=(?:^|\n)[^\n]{55,100}[\p{L},;] ?\n)")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Cut a text after each end mark with its space, and after each line.

    The last span is the unfinished sentence, which may be empty.
    """
    start = 0
    for end in filter(_ends_sentence, _END.finditer(text)):
        yield start, end.end()
        start = end.end()
    yield start, len(text)


def split_sentences(text: str) -> Iterator[str]:
    """The sentences of a text, finished or not, without the space around them."""
    return filter(None, (text[start:end].strip() for start, end in sentence_spans(text)))


def spaced_sentences(text: str) -> Iterator[str]:
    """The same, each with all the space and the empty lines behind it."""
    text, begun = text.lstrip(), 0
    for start, end in sentence_spans(text):
        if (words := text[start:end].lstrip()) and (start := end - len(words)) > begun:
            yield text[begun:start]
            begun = start
    if text:
        yield text[begun:]


def breaks_line(text: str) -> bool:
    return any(end in text for end in _LINE_ENDS)


def last_sentence_start(text: str, earliest: int = 0) -> int:
    end = next(filter(_ends_sentence, _LAST_END.finditer(text, earliest)), None)
    return end.end() if end else earliest


def unwrap(text: str) -> str:
    """Join the lines of a file that was wrapped at a fixed width, where a sentence plainly runs on."""
    return _WRAP.sub(" ", text)


def _ends_sentence(end: regex.Match[str]) -> bool:
    return end[0][0] != "." or end[0][-1] in _LINE_ENDS or not is_abbreviation(end.string, end.start())
