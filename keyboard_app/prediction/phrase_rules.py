"""Words that are harmless alone, but not after certain others."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from keyboard_app.prediction.word_set import WordSet

WINDOW = 10
"""How many tokens back a rule can begin."""
_ANY = "_"


class _Step(NamedTuple):
    words: frozenset[str]
    repeats: bool
    """Whether it takes any number of words, or none."""


class _State(NamedTuple):
    """The steps that may come next, and what the rules that have none left hold back."""

    places: frozenset[int]
    held: tuple[str, ...]


class PhraseRules:
    """An automaton over the last words. Its transitions are worked out on first use, so each word costs one look-up."""

    def __init__(self, rules: Iterable[str], classes: Mapping[str, Sequence[str]]) -> None:
        """A rule is steps, `>`, and what must not follow them. The header of `en/sensitive.txt` has the notation."""
        self._classes = classes
        self._steps: list[_Step | str] = []
        """The steps of each rule in turn, and then what it holds back."""
        self._openings: list[tuple[frozenset[str], int]] = []
        choices = cache(lambda text: frozenset(self._expanded(text)))
        for rule in rules:
            before, after = rule.split(" > ")
            steps = [_Step(choices(step.strip("()")), step[0] == "(") for step in before.split()]
            self._openings.append((steps[0].words, len(self._steps) + 1))
            self._steps += [*steps, after]
        self._known = frozenset().union(*{step.words for step in self._steps if isinstance(step, _Step)})
        self._start = _State(frozenset(), ())
        self._next = lru_cache(maxsize=20_000)(self._advance)
        self.words = cache(lambda held: WordSet(self._expanded(held)))
        """The words of one of the results of `after`."""

    def after(self, keys: Sequence[str]) -> tuple[str, ...]:
        """What must not follow these tokens, as the rules write it."""
        state, known, advance = self._start, self._known, self._next
        for key in keys[-WINDOW:]:
            if key in known:
                state = advance(state.places, key)
            elif state is not self._start:
                state = advance(state.places, _ANY)
        return state.held

    def opening(self, keys: Sequence[str], held: str) -> Sequence[str]:
        """The fewest last tokens that hold these words back."""
        return next(keys[-length:] for length in range(1, WINDOW + 1) if held in self.after(keys[-length:]))

    def _advance(self, places: frozenset[int], key: str) -> _State:
        reached = {place for words, place in self._openings if key in words}
        for place in places:
            if isinstance(step := self._steps[place], _Step) and (key in step.words or _ANY in step.words):
                reached.add(place if step.repeats else place + 1)
        held = set()
        for place in list(reached):
            while isinstance(step := self._steps[place], _Step) and step.repeats:
                reached.add(place := place + 1)
            if isinstance(step, str):
                held.add(step)
        return _State(frozenset(reached), tuple(sorted(held))) if reached else self._start

    def _expanded(self, choices: str) -> list[str]:
        words: list[str] = []
        for choice in choices.replace("|", " ").split():
            words += self._classes[choice[1:]] if choice[0] == "@" else [choice]
        return words
