"""`Keyboard`: the one door that the window, the command line and the benchmarks use."""

import logging
import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

from keyboard_app.errors import KeyboardError
from keyboard_app.explain.sources import Explanation, explain
from keyboard_app.languages.language import Language, language_of
from keyboard_app.learner import Learner, Lesson
from keyboard_app.models.choice import Model
from keyboard_app.paths import data_dir as user_data_dir
from keyboard_app.personal import transfer
from keyboard_app.personal.entries import Entry, entries
from keyboard_app.personal.memory import Memory
from keyboard_app.personal.profile import Kind, Profile, Rule, shortcut_text, word_key
from keyboard_app.personal.store import Store
from keyboard_app.prediction.phrases import likely_phrase
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import normalize

_LOG = logging.getLogger(__name__)


class Keyboard:
    """A language model with the writer's personal model. Any thread may call it."""

    def __init__(self, memory: Memory, model: Model, language: Language) -> None:
        self.memory = memory
        self.private = False
        """While this is on, nothing is learned."""
        self.predictor = Predictor(model, language, memory)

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
        """Load `model`: "ngram", "bigram", "neural" or the path of a model file.

        A guest starts empty and keeps nothing. Trouble with the store goes to `on_notice`, from any thread.
        """
        chosen = language_of(language)
        loaded = chosen.load(model)
        store = None if guest else Store(user_data_dir(data_dir), on_notice)
        return cls(Memory(store), loaded, chosen)

    @property
    def filtered(self) -> bool:
        """Whether slurs and obscenities are kept out of suggestions."""
        return self.predictor.screen.filtered

    @filtered.setter
    def filtered(self, on: bool) -> None:
        self.predictor.screen.filtered = on

    def use(self, model: Path | str | Model, language: str | None = None) -> None:
        """Change the model or the language. The old one answers until the new one has loaded, or if it cannot."""
        chosen = language_of(language) if language else self.predictor.language
        self._predict_with(model if isinstance(model, Model) else chosen.load(model), chosen)

    def suggest(self, text: str, count: int = 3, *, quick: bool = False) -> list[Suggestion]:
        """Whole words for the end of `text`, cased as they would be inserted, best first.

        A `quick` answer does not wait for the neural model.
        """
        return self.predictor.suggest(text, max(0, count), quick=quick)

    def explain(self, text: str, count: int = 3, *, quick: bool = False) -> Explanation:
        """The same suggestions, each with the share of its probability that each source gave."""
        return explain(self.predictor, text, max(0, count), quick=quick)

    def phrase(self, text: str, wanted: Callable[[], bool] = lambda: True) -> str:
        """What to add to `text` if the next few words are very likely. It stops early once it is not `wanted`."""
        return likely_phrase(self.predictor, text, wanted)

    def score(self, text: str) -> float:
        """The log10 probability of a text's sentences, each with its end."""
        steps = (step for sentence in split_sentences(text) for step in self.predictor.expectations(sentence))
        return math.fsum(math.log10(step.probability) for step in steps)

    def learn(self, text: str) -> None:
        """Count the sentences of `text` at once. They reach the disk within a second, and by `close`."""
        if not self.private:
            self._learner().learn(text)

    def unlearn(self, text: str) -> None:
        """Take back sentences that were learned."""
        if not self.private:
            self._learner().unlearn(text)

    def learn_files(self, paths: Iterable[Path | str], progress: Progress = quietly) -> Lesson:
        """Learn from text, Markdown and Word files, or folders of them: all, or none if cancelled or failed."""
        if self.private:
            raise KeyboardError("Nothing is learned in private mode.")
        return self._learner().learn_files([Path(path) for path in paths], progress)

    def words(self) -> list[Entry]:
        """The writer's words, shortcuts and forgotten words, the most used first."""
        return entries(self.memory.snapshot(), self.predictor.model.ngrams.vocabulary)

    def add_word(self, *words: str) -> None:
        """Offer these words from now on, spelled like this, whatever the filter says."""
        self._rule({Rule(Kind.ADDED, word_key(word)): normalize(word.strip()) for word in words})
        self.restore(*words)

    def add_shortcut(self, shortcut: str, text: str) -> None:
        """Offer `text` first whenever `shortcut` has been typed."""
        key = word_key(shortcut)
        self._rule({Rule(Kind.SHORTCUT, key): shortcut_text(text), Rule(Kind.FORGOTTEN, key): None})

    def remove_shortcut(self, shortcut: str) -> None:
        self._rule({Rule(Kind.SHORTCUT, word_key(shortcut)): None})

    def forget(self, *words: str) -> None:
        """Never offer these words again, from any model, until they are restored."""
        self._rule({Rule(Kind.FORGOTTEN, word_key(word)): normalize(word.strip()) for word in words})

    def restore(self, *words: str) -> None:
        self._rule({Rule(Kind.FORGOTTEN, word_key(word)): None for word in words})

    def export_words(self, path: Path | str, progress: Progress = quietly) -> None:
        """Write the whole personal model to a file, for `import_words` on another computer."""
        transfer.write(self.memory.snapshot(), Path(path), progress)

    def import_words(self, path: Path | str, progress: Progress = quietly) -> None:
        """Add an export to what is here. What both have does not count twice."""
        imported = transfer.read(Path(path), progress)
        self.memory.apply_in_bulk(imported.beyond(self.memory.snapshot()))

    def erase(self) -> None:
        """Remove everything personal, from memory and from every file."""
        self.memory.erase()
        # A new predictor, since the old one's caches hold words.
        self._predict_with(self.predictor.model, self.predictor.language)

    def close(self) -> None:
        """Save what is left, or raise `StoreError`."""
        self.memory.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _predict_with(self, model: Model, language: Language) -> None:
        predictor = Predictor(model, language, self.memory)
        predictor.screen.filtered = self.filtered
        self.predictor = predictor

    def _rule(self, rules: dict[Rule, str | None]) -> None:
        self.memory.apply(Profile(rules=rules))

    def _learner(self) -> Learner:
        return Learner(self.memory, self.predictor.model.ngrams, self.predictor.language.code)
