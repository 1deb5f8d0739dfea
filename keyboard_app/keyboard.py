"""`Keyboard`: the one door that the window, the command line and the benchmarks use."""

import logging
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Self

from keyboard_app.errors import KeyboardError
from keyboard_app.explain.changes import Gain, watch
from keyboard_app.explain.letters import next_letters
from keyboard_app.explain.sampling import next_piece
from keyboard_app.explain.sources import Explanation, explain
from keyboard_app.files.text import Decoding
from keyboard_app.languages.language import LANGUAGES, Language, language_of
from keyboard_app.learner import Learner, LearningReport
from keyboard_app.models.choice import NAMES, NEURAL, TRIGRAM, Model
from keyboard_app.paths import data_dir as user_data_dir
from keyboard_app.personal import transfer
from keyboard_app.personal.entries import Entry, entries
from keyboard_app.personal.model import DraftSource, PersonalModel
from keyboard_app.personal.profile import Kind, Profile, Rule, shortcut_key, shortcut_text, word_key
from keyboard_app.personal.store import Store
from keyboard_app.prediction.phrases import likely_phrase
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.spelling_variants import SPELLINGS
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.words import fold, normalize
from keyboard_app.word_import import ImportReport, read_list

if TYPE_CHECKING:
    from keyboard_app.prediction.proofreading import Doubt
    from keyboard_app.session.box import Box

_LOG = logging.getLogger(__name__)


class Keyboard:
    """A language model with the writer's personal model. Any thread may call it."""

    def __init__(
        self,
        data_dir: Path | str | None = None,
        language: str = "en",
        *,
        guest: bool = False,
        presenting: bool = False,
        spelling: str | None = None,
        on_notice: Callable[[str], None] = _LOG.warning,
        on_erased_elsewhere: Callable[[], object] = lambda: None,
    ) -> None:
        """This reads nothing yet, so that a window can leave `start` to another thread. Others call `open`."""
        self.language = language_of(language)
        self.private = False
        """While this is on, nothing is learned."""
        self.filtered = True
        """Whether slurs, obscenities and sensitive words are kept out of suggestions."""
        self.presenting = presenting
        """If so they always are, whatever has been typed, used or set."""
        self.spelling = spelling
        self.notify = on_notice
        store = None if guest else Store(user_data_dir(data_dir), on_notice, on_erased_elsewhere)
        self._personal = PersonalModel(store)
        self._predictors: dict[Language, Predictor] = {}
        self._for_proofreading: Predictor | None = None

    @classmethod
    def open(
        cls,
        data_dir: Path | str | None = None,
        model: Path | str = TRIGRAM,
        language: str = "en",
        *,
        guest: bool = False,
        spelling: str | None = None,
        on_notice: Callable[[str], None] = _LOG.warning,
    ) -> Self:
        """Load `model`: "ngram", "bigram", "neural" or the path of a model file.

        A guest starts empty and keeps nothing. Trouble with the store goes to `on_notice`, from any thread.
        """
        keyboard = cls(data_dir, language, guest=guest, spelling=spelling, on_notice=on_notice)
        keyboard.use(model)
        keyboard.start()
        return keyboard

    def start(self) -> None:
        """Read the store, and the trigram unless another model has been chosen."""
        self._personal.start()
        _ = self._predictor

    @property
    def spelling(self) -> str | None:
        """Either "british" or "american": where to start from, until the writer's own spelling shows."""
        return self._spelling

    @spelling.setter
    def spelling(self, spelling: str | None) -> None:
        if spelling is not None and spelling not in SPELLINGS:
            raise KeyboardError(f"Unknown spelling {spelling!r}: use {' or '.join(SPELLINGS)}.")
        self._spelling = spelling

    @property
    def model(self) -> Model:
        """That of the language. The first call for a language loads its trigram, unless another was chosen."""
        return self._predictor.model

    @property
    def model_name(self) -> str:
        """Without waiting for anything to load."""
        return predictor.model.name if (predictor := self._predictors.get(self.language)) else TRIGRAM

    def use(self, model: Path | str | Model, language: str | None = None) -> None:
        """Change the model or the language. The old one answers until the new one has loaded, or if it cannot.

        Each language's last model stays loaded, so going back to it is instant.
        """
        chosen = language_of(language) if language else self.language
        self.load(model, chosen)
        self.language = chosen

    def load(self, model: Path | str | Model, language: Language) -> None:
        """Change a language's model, whether or not that language is the chosen one."""
        if not isinstance(model, Model):
            loaded = self._predictors.get(language)
            # Choosing the file that is in use reads it again, as it may have changed.
            if loaded and loaded.model.name == str(model) and (model in NAMES or language is not self.language):
                return
            model = language.load(model)
        self._predictors[language] = self._new_predictor(model, language)

    def unload(self) -> None:
        self._predictors, self._for_proofreading = {}, None

    def box(self, text: str = "", after: str = "") -> "Box":
        """A text field in memory, under the rules that the window uses, with its cursor between these texts."""
        from keyboard_app.session.box import Box  # The commands need not load the rules of typing.

        return Box(self, text, after)

    def suggest(
        self, text: str, count: int = 3, *, quick: bool = False, composing: int | None = None, after: str = ""
    ) -> list[Suggestion]:
        """Whole words for the end of `text`, cased as they would be inserted, best first.

        A `quick` answer does not wait for the neural model. In Chinese, the last `composing` characters are pinyin:
        by default, all the Latin letters that end the text. With the cursor inside a word, `after` is the rest of that
        word and what follows it.
        """
        return self._predictor.suggest(text, max(0, count), quick=quick, composing=composing, after=after)

    def is_ready(self, text: str, after: str = "") -> bool:
        """Whether a quick answer is the full one."""
        return self._predictor.is_ready(text, after)

    def explain(
        self, text: str, count: int = 3, *, quick: bool = False, composing: int | None = None, after: str = ""
    ) -> Explanation:
        """The same suggestions, each with the share of its probability that each source gave."""
        return explain(self._predictor, text, max(0, count), quick=quick, composing=composing, after=after)

    def next_letters(self, text: str, composing: int | None = None) -> dict[str, float]:
        return next_letters(self._predictor, text, composing)

    def sample(self, text: str, temperature: float, generator: Random) -> str:
        return next_piece(self._predictor, text, temperature, generator)

    def watch(self, sentence: str) -> Callable[[], Gain | None]:
        return watch(self._predictor, sentence)

    def phrase(self, text: str, wanted: Callable[[], bool] = lambda: True, composing: int | None = None) -> str:
        """What to add to `text` if the next few words are very likely. It stops early once it is not `wanted`."""
        return likely_phrase(self._predictor, text, wanted, composing)

    def proofread(self, text: str) -> "Iterator[Doubt]":
        """The doubtful English words of a text, in order. It never waits for the neural model."""
        from keyboard_app.prediction.proofreading import Proofreader  # Typing does not need it.

        english = language_of("en")
        predictor = self._predictors.get(english)
        if not predictor or predictor.model.name not in (TRIGRAM, NEURAL):  # Other models know too few words or pairs.
            predictor = self._for_proofreading = self._for_proofreading or self._new_predictor(
                english.load(TRIGRAM), english
            )
        return Proofreader(predictor).doubts(text)

    def score(self, text: str) -> float:
        """The log10 probability of a text's sentences, each with its end."""
        from keyboard_app.prediction.scoring import Scorer  # Typing does not need it.

        return Scorer(self._predictor).score(text)

    @property
    def learner(self) -> Learner:
        """It does not ask about `private`: that is for a session, which knows what was typed when."""
        return Learner(self._personal, {language: each.model for language, each in self._predictors.copy().items()})

    def learn(self, text: str) -> None:
        """Count the sentences of `text` at once. They reach the disk within a second, and by `close`."""
        if not self.private:
            self.learner.count(text)

    def learn_word(self, word: str) -> None:
        """Count a Chinese word that was put together from several picks. It is then first for its pinyin."""
        if not self.private:
            self.learner.count_word(word)

    def unlearn(self, text: str) -> None:
        """Take back sentences that were learned."""
        if not self.private:
            self.learner.count(text, -1)

    def learn_files(
        self,
        paths: Iterable[Path | str],
        progress: Progress = quietly,
        *,
        encoding: str | None = None,
        sender: str | None = None,
    ) -> LearningReport:
        """Learn from documents and mail, or folders of them: all, or none if cancelled or failed.

        Without an `encoding`, each text file's is guessed. Of a chat or a mailbox, only one `sender` is learned.
        """
        if self.private:
            raise KeyboardError("Nothing is learned in private mode.")
        return self.learner.learn_files([Path(path) for path in paths], progress, encoding, sender)

    def words(self) -> list[Entry]:
        """The writer's words, shortcuts and forgotten words, the most used first."""
        return entries(self._personal.snapshot(), [model.ngrams.vocabulary for model in self.learner.models.values()])

    def add_word(self, *words: str) -> None:
        """Offer these words from now on, spelled like this, whatever the filter says."""
        self._rule({Rule(Kind.ADDED, word_key(word)): normalize(word.strip()) for word in words})
        self.restore(*words)

    def add_shortcut(self, shortcut: str, text: str) -> None:
        """Offer `text` first whenever `shortcut` has been typed."""
        key = shortcut_key(shortcut)
        self._rule({Rule(Kind.SHORTCUT, key): shortcut_text(text), Rule(Kind.FORGOTTEN, key): None})

    def remove_shortcut(self, shortcut: str) -> None:
        self._rule({Rule(Kind.SHORTCUT, shortcut_key(shortcut)): None})

    def forget(self, *words: str) -> None:
        """Never offer these words again, from any model, until they are restored."""
        self._rule({self._forgetting(word): normalize(word.strip()) for word in words})

    def restore(self, *words: str) -> None:
        self._rule({self._forgetting(word): None for word in words})

    def export_words(self, path: Path | str, progress: Progress = quietly) -> None:
        """Write the whole personal model to a file, for `import_words` on another computer."""
        transfer.write(self._personal.whole_snapshot(), Path(path), progress)

    def import_words(
        self, path: Path | str, progress: Progress = quietly, *, encoding: str | None = None
    ) -> ImportReport:
        """Add an export, a word list or another keyboard's dictionary. What is here does not count twice."""
        path, report = Path(path), ImportReport([], {})
        decoding = Decoding.noting(encoding, report.guessed)
        if not path.is_file() or transfer.is_export(path):  # A pipe can be read only once.
            imported = transfer.read(path, progress, decoding)
        else:
            imported, report.skipped[:] = read_list(path, decoding)
        self._personal.apply_in_bulk(imported.beyond(self._personal.whole_snapshot()))
        return report

    def erase(self) -> None:
        """Remove everything personal, from memory and from every file."""
        self._personal.erase()
        self._for_proofreading = None
        for language, predictor in self._predictors.copy().items():
            self.load(predictor.model, language)  # The old predictor's caches hold words.
        for code in LANGUAGES:
            language_of(code).clear_caches()

    @property
    def is_saving(self) -> bool:
        """Whether what is given to the store is reaching the disk."""
        return not self._personal.in_trouble

    def sync(self) -> None:
        """Save now, and take in what other windows and commands have stored."""
        self._personal.sync()

    def drafts(self) -> dict[str, bytes]:
        return self._personal.drafts()

    def keep_draft(self, window: str, draft: DraftSource) -> None:
        self._personal.keep_draft(window, draft)

    def close(self) -> None:
        """Save what is left, or raise `StoreError`."""
        self._personal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _predictor(self) -> Predictor:
        language = self.language
        return self._predictors.get(language) or self._predictors.setdefault(
            language, self._new_predictor(language.load(TRIGRAM), language)
        )

    def _new_predictor(self, model: Model, language: Language) -> Predictor:
        predictor = Predictor(model, language, self._personal, lambda: self.filtered, lambda: self.spelling)
        predictor.filter.is_strict = self.presenting
        _ = predictor.converter  # So that the first key has nothing left to load.
        return predictor

    def _forgetting(self, word: str) -> Rule:
        is_shortcut = Rule(Kind.SHORTCUT, fold(word.strip())) in self._personal.profile.rules
        return Rule(Kind.FORGOTTEN, shortcut_key(word) if is_shortcut else word_key(word))

    def _rule(self, rules: dict[Rule, str | None]) -> None:
        self._personal.apply(Profile(rules=rules))
