"""Words that are more than letters: `follow-up`, `B12`, `AT&T`, `Node.js`, `C++`, and emoji."""

import regex

from keyboard_app.text.cursor import LONGEST_WORD
from keyboard_app.text.words import APOSTROPHES, RUN, is_word

_JOINT = r"[-&./_+]"
_TERM = regex.compile(rf"(?=.*(?:\p{{L}}|\d[-&/_+]\d))\.?{RUN.pattern}(?:{_JOINT}{RUN.pattern})*(?:\+\+?|[#.])?")
_TERM_BEFORE = regex.compile(
    rf"(?r)(?:(?<![^\s(\[“‘\"])\.)?{RUN.pattern}(?:{_JOINT}{RUN.pattern})*(?:\+\+|{_JOINT}|[#{APOSTROPHES}])?"
)
# Two pictures are letters as well, and would not survive being read or folded as such.
_PICTURE = (
    r"(?![\u2139\u24c2])(?:\p{Emoji_Presentation}\ufe0f?|\p{Extended_Pictographic}(?:\ufe0f|(?=\p{Emoji_Modifier})))"
)
EMOJI = regex.compile(
    rf"\p{{Regional_Indicator}}{{2}}|{_PICTURE}\p{{Emoji_Modifier}}?"
    r"(?:\u200d\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)*[\U000e0020-\U000e007f]*"
)
"""One picture, with its skin tone and whatever is joined to it. A sign such as © is none."""


def is_term(text: str) -> bool:
    """Whether it is letters, with any digits and with single marks between them, or digits with a mark: `24/7`."""
    return _TERM.fullmatch(text) is not None


def is_emoji(text: str) -> bool:
    return not text.isascii() and EMOJI.fullmatch(text) is not None


def is_entry(text: str) -> bool:
    """Whether it can be one of the writer's words: a word, a term or an emoji."""
    return is_word(text) or is_term(text) or is_emoji(text)


def term_before(text: str) -> str:
    """The start of a term that `text` ends in, such as `co-w`, `AT&` or `.N`."""
    match = _TERM_BEFORE.match(text[-LONGEST_WORD:])
    return match[0] if match else ""
