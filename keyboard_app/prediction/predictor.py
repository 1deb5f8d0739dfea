"""One language model with the personal model: mixtures, and the candidates that they give."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from keyboard_app.languages.language import Language
from keyboard_app.models.choice import Model
from keyboard_app.personal.model import PersonalModel
from keyboard_app.prediction.cache import CacheBuilder
from keyboard_app.prediction.context import CONTEXT_CHARACTERS, Context
from keyboard_app.prediction.continuations import open_ended_distribution
from keyboard_app.prediction.corrections import Corrections
from keyboard_app.prediction.filter import SuggestionFilter
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.personal_distribution import PersonalDistribution
from keyboard_app.prediction.ranking import Candidate, rank, shortcut
from keyboard_app.prediction.slips import Slips
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.text.cursor import closes_quote, ends_dotted_name, in_address
from keyboard_app.text.words import fold

if TYPE_CHECKING:
    from keyboard_app.prediction.pinyin.converter import Converter

# The chance of an apostrophe right after a word: where one is to be expected, and elsewhere.
_CLOSING, _STRAY = 0.5, 0.001
_RARE = 1e-6


class Predictor:
    """Any thread may call it. The network runs outside the lock, so that nothing quick waits for it."""

    def __init__(
        self, model: Model, language: Language, personal: PersonalModel, is_filtered: Callable[[], bool] = lambda: True
    ) -> None:
        self.model = model
        self.language = language
        self.lock = personal.lock
        self._source = personal
        self.filter = SuggestionFilter(model.ngrams, language, is_filtered)
        self._slips = None if language.composes else Slips(model.ngrams)
        self._corrections: Corrections | None = Corrections(model.ngrams, language)
        self._recent: CacheBuilder | None = CacheBuilder(model.ngrams, language)
        self._personal: PersonalDistribution | None = None
        self._personal_version = -1
        self._last: tuple[object, Mixture] | None = None

    @classmethod
    def plain(cls, model: Model, language: Language) -> "Predictor":
        """The model on its own: nothing personal, no recent words and no corrections."""
        predictor = cls(model, language, PersonalModel())
        predictor._recent = predictor._corrections = None
        return predictor

    @cached_property
    def converter(self) -> "Converter | None":
        if not self.language.composes:
            return None
        from keyboard_app.prediction.pinyin.converter import Converter  # Only those who compose pay for it.

        return Converter(self.model.ngrams, self.language.dictionary)

    def suggest(
        self, text: str, count: int, *, quick: bool = False, composing: int | None = None, after: str = ""
    ) -> list[Suggestion]:
        return [
            each.suggestion for each in self.candidates(text, count, quick=quick, composing=composing, after=after)[1]
        ]

    def candidates(
        self, text: str, count: int, *, quick: bool = False, composing: int | None = None, after: str = ""
    ) -> tuple[Mixture, list[Candidate]]:
        """If `quick`, the network is left out unless it has already read this text."""
        before, typed = self._split(text, composing, after)
        neural = not quick or self.is_ready(text, after)
        mixture = self.mixture(before, neural=neural)
        converter = self.converter if typed else None
        with self.lock:
            if mixture.personal is not self.personal():  # Another thread has learned since. The network's pass is kept.
                mixture = self.mixture(before, neural=neural)
            if converter:
                return mixture, list(islice(converter.convert(mixture, typed), count))
            if before.endswith(".") and (ends_dotted_name(text) if typed else in_address(text)):
                expansion = shortcut(mixture, mixture.personal.shortcut_at_end(text))
                return mixture, [expansion][:count] if expansion else []
            return mixture, list(islice(rank(mixture, typed, self._corrections, after), count))

    def is_ready(self, text: str, after: str = "") -> bool:
        """Whether a quick answer for this text is the full one."""
        network = self.model.network
        return network is None or network.has_read(Context.of(self._split(text, None, after)[0], self.language).text)

    def mixture(self, before: str, *, neural: bool = True) -> Mixture:
        before = before[-CONTEXT_CHARACTERS:]
        network = self.model.network if neural else None
        is_filtered = self.filter.is_on()  # Once, as another thread may change it meanwhile.
        if (last := self._last) and last[0] == (before, network, is_filtered, self._source.version):
            return last[1]
        context = Context.of(before, self.language)
        if self.language.space or before[-1:].isspace():
            general = self.model.ngrams.distribution(context.keys)
        else:
            general = open_ended_distribution(self.model.ngrams, context.keys)
        opinion = network.blend(context.text, context.starts_sentence, general) if network else None
        with self.lock:
            personal = self.personal()
            cache = self._recent.cache(context, personal.lexicon) if self._recent else None
            mixture = Mixture(general, opinion, context, personal, cache, self.filter, self._slips)
            self._last = (before, network, is_filtered, self._source.version), mixture
        return mixture

    def personal(self) -> PersonalDistribution:
        """Callers hold the personal model's lock."""
        if self._personal is None or self._personal_version != self._source.version:
            profile = self._source.profile.only_forgotten() if self.model.alone else self._source.profile
            self._personal = PersonalDistribution(self.model.ngrams, self.language, profile, self._personal)
            self._personal_version = self._source.version
        return self._personal

    def _is_closed(self, text: str, typed: str) -> bool:
        """Whether an apostrophe ends its word, as in `teachers'` and `'good'`, rather than stands in one: `didn'`."""
        stem, before = fold(typed[:-1]), text[-CONTEXT_CHARACTERS : -len(typed)]
        mixture = self.mixture(before, neural=False)
        is_expected = stem.endswith("s") or closes_quote(before + stem, "'")
        return mixture.begun(f"{stem}'") <= max(mixture.probability(stem), _RARE) * (
            _CLOSING if is_expected else _STRAY
        )

    def _split(self, text: str, composing: int | None, after: str) -> tuple[str, str]:
        typed = self.language.typed(text, composing)
        if typed.endswith(("'", "’")) and not (after or self.language.composes) and self._is_closed(text, typed):
            typed = ""
        end = len(text) - len(typed)
        return text[max(0, end - CONTEXT_CHARACTERS) : end], typed
