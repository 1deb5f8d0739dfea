"""The edits that accepting a suggestion makes: at once, and with the keys that follow it."""

from typing import NamedTuple

import regex

from keyboard_app.text.abbreviations import ENDINGS
from keyboard_app.text.cursor import closes_quote, ends_dotted_name, in_address, word_after, word_before
from keyboard_app.text.words import APOSTROPHES, is_word

_CLOSERS = ".,!?;:)]}…”’»"
_JOINERS = "'-—@/"
_WANTS_SPACE = regex.compile(rf"(?r)[{regex.escape(_CLOSERS)}%\p{{So}}\p{{Emoji_Modifier}}\ufe0f]|\w'")
_NAME_SO_FAR = regex.compile(r"[\w.+-]+")
_NAME_END = regex.compile(r"[\w.+-]+@|(?:[\w-]+\.)*(\w+)[^\w-]")


class Edit(NamedTuple):
    """Replace the selection, and `before` and `after` on either side of it, with `text` and `beyond`."""

    before: str
    after: str
    text: str
    beyond: str = ""
    """The cursor is left between `text` and this."""


def accept(before: str, after: str, word: str, replaces: str, *, inside: bool) -> Edit:
    """Put `word` in place of the letters `replaces`, which end `before`, or go on in `after` if `inside` a word."""
    typed = word_before(before) if inside else replaces
    rest = replaces[len(typed) :]
    if in_address(before.removesuffix(typed)):
        # A word's usual capitals have no place there.
        is_plain = replaces.islower() and word.lower().startswith(replaces) and is_word(word)
        return Edit(typed, rest, word.lower() if is_plain else word)
    if not replaces and before and (_WANTS_SPACE.match(before) or closes_quote(before[:-1], before[-1])):
        word = " " + word
    if replaces[-1:] in tuple("-&./") and (part := word_after(after)) and word.lower() == (replaces + part).lower():
        rest = part  # The cursor stands just past the mark in this very word.
    mark, next_one = after[len(rest) : len(rest) + 1], after[len(rest) + 1 : len(rest) + 2]
    if mark == " ":
        return Edit(typed, rest + " ", word + " ")
    is_opener = (mark == "'" and next_one.isalpha()) or (mark == "." and next_one.isdigit())
    if (
        mark
        and not is_opener
        and (mark.isspace() or mark in f"{_JOINERS}–" or (mark == "&" and next_one.isalnum()) or _closes(before, mark))
    ):
        return Edit(typed, rest, word)
    return Edit(typed, rest, word + " ")


class Spacing(NamedTuple):
    """The space after an accepted word, and the keys typed since, for as long as they may still move it."""

    line: str
    """Up to the end of the word."""
    is_writers: bool
    """Whether the space was there before. It may then be moved, but never taken away."""
    keys: str = ""

    @property
    def written(self) -> str:
        """What stands between the word and the cursor."""
        return self._spaced(self.keys)[0]

    @property
    def ends_in_ending(self) -> bool:
        """Whether a space would now make it all one name, as in `report.pdf`."""
        return self.keys[-1:].isalnum() and " " not in self._spaced(self.keys + " ")[0][:-1]

    def type(self, key: str) -> "tuple[Edit, Spacing | None]":
        text, is_settled = self._spaced(self.keys + key)
        if text.startswith(self.written):
            edit = Edit("", "", text.removeprefix(self.written))
        elif self.is_writers and " " not in text:
            edit = Edit(self.written, "", text[:-1] + " \n") if key == "\n" else Edit(self.written, "", text, " ")
        else:
            edit = Edit(self.written, "", text)
        return edit, None if is_settled else self._replace(keys=self.keys + key)

    def _spaced(self, keys: str) -> tuple[str, bool]:
        """The keys with the space in its place, and whether no later key can change that."""
        count = next((at for at, key in enumerate(keys) if not _closes(self.line + keys[:at], key)), len(keys))
        marks, rest = keys[:count], keys[count:]
        if not rest:
            return (marks, True) if marks.endswith((*APOSTROPHES,)) else (marks + " ", False)
        if rest in (" ", "\n") or (marks + rest).startswith(":/") or (marks == "." and in_address(self.line + ".")):
            return keys, True
        if not marks:
            return keys if rest in _JOINERS and self.line[-1].isalnum() else " " + keys, True
        if rest.isdigit():
            is_decimal = marks.endswith(".") and not marks.endswith("..")
            return f"{marks[:-1]} .{rest}" if is_decimal else keys, True
        if marks == "." and self._is_name(rest):
            return keys, True
        return f"{marks} {rest}", not (marks == "." and _NAME_SO_FAR.fullmatch(rest))

    def _is_name(self, rest: str) -> bool:
        """Whether a full stop has turned out to be part of a file name, an address or such as `a.m.`."""
        if rest[1:] == "." and ends_dotted_name(f"{self.line}.{rest[0]}"):
            return True
        found = None if rest[-1] in APOSTROPHES and not closes_quote(self.line, "'") else _NAME_END.fullmatch(rest)
        return found is not None and (found[1] is None or found[1] in ENDINGS)


def _closes(before: str, mark: str) -> bool:
    return mark in _CLOSERS or closes_quote(before, mark)
