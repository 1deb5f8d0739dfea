"""Where sentences end."""

from collections.abc import Iterator

import regex

_ABBREVIATIONS = r"mrs?|ms|mx|dr|prof|st|mt|jr|sr|vs|cf|approx|dept|(?:\p{L}\.)+\p{L}"
# A capital alone is an initial, unless it is the pronoun.
_NO_END = rf"(?<!(?<![\p{{L}}\p{{N}}'’])(?:(?i:{_ABBREVIATIONS})|[A-HJ-Z])\.)"
_LINE_ENDS = r"\n\r\u2028\u2029"
_END = regex.compile(rf"[.!?…।](?=[\"'”’»)\]]*\s){_NO_END}[\"'”’»)\]]*\s|[。！？{_LINE_ENDS}]")
_LAST_END = regex.compile(_END.pattern, regex.REVERSE)
_WRAP = regex.compile(r"\n(?=[ \t]*\p{Ll})(?<=(?:^|\n)[^\n]{55,100}[\p{L},;] ?\n)")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Cut a text after each end mark with its space, and after each line.

    The last span is the unfinished sentence, which may be empty.
    """
    start = 0
    for end in _END.finditer(text):
        yield start, end.end()
        start = end.end()
    yield start, len(text)


def split_sentences(text: str) -> Iterator[str]:
    """The sentences of a text, finished or not, without the space around them."""
    return filter(None, (text[start:end].strip() for start, end in sentence_spans(text)))


def last_sentence_start(text: str, earliest: int = 0) -> int:
    end = _LAST_END.search(text, earliest)
    return end.end() if end else earliest


def unwrap(text: str) -> str:
    """Join the lines of a file that was wrapped at a fixed width, where a sentence plainly runs on."""
    return _WRAP.sub(" ", text)
