"""`Keyboard`: the one door that the window, the command line and the benchmarks use."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Self

from keyboard_app import paths
from keyboard_app.errors import KeyboardError
from keyboard_app.languages.language import Language, language_of
from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.learnable import learnable
from keyboard_app.personal.memory import Memory
from keyboard_app.personal.profile import Kind, Profile, Rule
from keyboard_app.personal.store import Store
from keyboard_app.prediction.habits import trust_steps
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import fold, is_word, normalize

# Judging how well a sentence was predicted costs more than counting it, so a long history judges only some.
_WORDS_PER_STRIDE = 4000
_MAX_STRIDE = 40
_LOG = logging.getLogger(__name__)


class Keyboard:
    """A language model with the writer's personal model. Any thread may call it."""

    def __init__(self, memory: Memory, model: NgramModel, language: Language) -> None:
        self.memory = memory
        self.private = False
        """While this is on, nothing is learned."""
        self.filtered = True
        """Whether slurs and obscenities are kept out of suggestions."""
        self._predictor = Predictor(model, language, memory)

    @classmethod
    def open(
        cls,
        data_dir: Path | str | None = None,
        model: Path | str = "ngram",
        language: str = "en",
        *,
        guest: bool = False,
        on_notice: Callable[[str], None] = _LOG.warning,
    ) -> Self:
        """Load `model`: "ngram", "bigram" or the path of a model file.

        A guest starts empty and keeps nothing. Trouble with the store goes to `on_notice`, from any thread.
        """
        chosen = language_of(language)
        loaded = chosen.load(model)
        store = None if guest else Store(paths.data_dir(data_dir), on_notice)
        return cls(Memory(store, on_notice), loaded, chosen)

    def suggest(self, text: str, count: int = 3) -> list[Suggestion]:
        """Whole words for the end of `text`, cased as they would be inserted, best first."""
        with self.memory.lock:
            return self._predictor.suggest(text, max(0, count), self.filtered)

    def score(self, text: str) -> float:
        """The log10 probability of a text's sentences, each with its end."""
        total = 0.0
        for sentence in split_sentences(text):
            with self.memory.lock:
                total += self._predictor.score(sentence)
        return total

    def learn(self, text: str) -> None:
        """Count the sentences of `text` at once. They reach the disk within a second, and by `close`."""
        self._count(text, 1)

    def unlearn(self, text: str) -> None:
        """Take back sentences that were learned."""
        self._count(text, -1)

    def add_word(self, word: str) -> None:
        """Offer a word from now on, spelled like this, whatever the filter says."""
        key = _key(word)
        self._rule({Rule(Kind.ADDED, key): normalize(word.strip()), Rule(Kind.FORGOTTEN, key): None})

    def forget(self, word: str) -> None:
        """Never offer a word again, from any model, until it is restored."""
        self._rule({Rule(Kind.FORGOTTEN, _key(word)): normalize(word.strip())})

    def restore(self, word: str) -> None:
        self._rule({Rule(Kind.FORGOTTEN, _key(word)): None})

    def erase(self) -> None:
        """Remove everything personal, from memory and from every file."""
        self.memory.erase()
        with self.memory.lock:
            self._predictor.drop_caches()

    def close(self) -> None:
        """Save what is left, or raise `StoreError`."""
        self.memory.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _rule(self, rules: dict[Rule, str | None]) -> None:
        self.memory.apply(Profile(rules=rules))

    def _count(self, text: str, times: int) -> None:
        if self.private:
            return
        for sentence in map(learnable, split_sentences(text)):
            if not any(map(is_word, sentence.keys)):
                continue
            with self.memory.lock:
                model, language = self._predictor.model, self._predictor.language.code
                counts = self.memory.profile.counts[language]
                if times < 0 and not counts.holds(sentence):
                    continue
                stride = min(_MAX_STRIDE, 1 + counts.clock // _WORDS_PER_STRIDE)
                judged = counts.clock % stride == 0
                if times < 0:
                    self.memory.count(language, sentence, times)
                if judged:
                    steps = trust_steps(model, self.memory.profile, language, sentence.keys)
                    self.memory.adjust_trust(language, {order: times * step for order, step in steps.items()})
                if times > 0:
                    self.memory.count(language, sentence, times)


def _key(word: str) -> str:
    key = fold(word.strip())
    if not is_word(key):
        raise KeyboardError(f"{word!r} is not a single word: use letters and apostrophes only.")
    return key
