"""The edits that accepting a suggestion makes, at once and with the next key."""

from typing import NamedTuple

import regex

from keyboard_app.text.cursor import in_address, word_after
from keyboard_app.text.words import is_word

_CLOSERS = ".,!?;:)]}…”»"
_JOINERS = "'’-@/\n"
_WANTS_SPACE = regex.compile(rf"(?r)[{regex.escape(_CLOSERS)}%\p{{So}}\p{{Emoji_Modifier}}\ufe0f]")


class Edit(NamedTuple):
    """Replace `before` and `after`, on either side of the cursor, with `text`, and put the cursor behind it."""

    before: str
    after: str
    text: str

    @property
    def adds_space(self) -> bool:
        return self.text.endswith(" ")


def accept(before: str, after: str, word: str, replaces: str) -> Edit:
    """Put `word` in place of the letters `replaces` that end `before`, and of the rest of that word."""
    rest = word_after(after) if replaces else ""
    if in_address(before):
        # A word's usual capitals have no place there.
        return Edit(
            replaces,
            rest,
            word.lower() if replaces.islower() and word.lower().startswith(replaces) and is_word(word) else word,
        )
    if not replaces and (_WANTS_SPACE.match(before) or _ends_with_closing_quote(before)):
        word = " " + word
    following = after[len(rest) : len(rest) + 1]
    if following == " ":
        return Edit(replaces, rest + " ", word + " ")
    if following and (following in _CLOSERS + "-/@" or _ends_with_closing_quote(before + following)):
        return Edit(replaces, rest, word)
    return Edit(replaces, rest, word + " ")


def type_after_added_space(before: str, key: str) -> Edit | None:
    """What `key` does when `before` ends in a space that accepting added; None if it is typed as usual."""
    if key == " ":
        return Edit("", "", "")
    if len(key) != 1:
        return None
    if key in _CLOSERS or _ends_with_closing_quote(before + key):
        return Edit(" ", "", key + " ")
    if key in _JOINERS and (key == "\n" or before[-2:-1].isalnum()):
        return Edit(" ", "", key)
    return None


def _ends_with_closing_quote(text: str) -> bool:
    return text.endswith('"') and text.rpartition("\n")[2].count('"') % 2 == 0
