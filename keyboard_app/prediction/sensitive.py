"""A language's lists of what the keyboard does not say unasked, whoever is writing."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from keyboard_app.languages.language import Language
from keyboard_app.paths import RESOURCES
from keyboard_app.prediction.phrase_rules import PhraseRules
from keyboard_app.prediction.word_set import WordSet, parts

_MOST_PIECES = 3


class Lists:
    def __init__(self, language: Language) -> None:
        sections = _sections((RESOURCES / language.code / "sensitive.txt").read_text("utf-8"))
        classes = {name: " ".join(lines).split() for name, lines in sections.items() if name != "rules"}
        self.blocked = frozenset(language.blocked_words())
        """Slurs and obscenities."""
        self.sensitive = WordSet(classes["always"])
        self.harmless = frozenset(classes["harmless"])
        """Compounds that only look as if they had a listed word in them."""
        self.rules = PhraseRules(sections["rules"], classes)
        self._has_spaces = bool(language.space)

    def parts(self, key: str) -> list[str]:
        """All that a word is judged by."""
        return [] if key.removesuffix("'s") in self.harmless else parts(key)

    def begun(self, keys: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
        """Without spaces, the last tokens may begin a listed word: each such beginning, with what would finish it."""
        if not self._has_spaces:
            beginning = ""
            for key in reversed(keys[-_MOST_PIECES:]):
                if rests := self._rests.get(beginning := key + beginning):
                    yield beginning, rests

    def objects_to(self, key: str, keys: Sequence[str]) -> bool:
        """Whether a word is listed, or must not follow these tokens."""
        pieces = self.parts(key)
        return (
            any(part in self.blocked or part in self.sensitive for part in pieces)
            or any(part in self.rules.words(held) for held in self.rules.after(keys) for part in pieces)
            or any(key in rests for _, rests in self.begun(keys))
        )

    def excuses(self, text: str, place: int) -> bool:
        """Whether a character of a text without spaces is part of something harmless."""
        return any(each in text[max(0, place + 1 - len(each)) : place + len(each)] for each in self.harmless)

    @cached_property
    def _rests(self) -> dict[str, list[str]]:
        rests: dict[str, list[str]] = {}
        for word in self.blocked | self.sensitive.words:
            for cut in range(1, len(word)):
                rests.setdefault(word[:cut], []).append(word[cut:])
        return rests


lists_of = cache(Lists)


def _sections(text: str) -> dict[str, list[str]]:
    """The lines under each `[name]`."""
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in text.splitlines():
        if line.startswith("["):
            lines = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    return sections
