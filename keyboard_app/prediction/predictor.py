"""One language model with the personal model: mixtures, and the candidates that they give."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING

from keyboard_app.languages.language import Language
from keyboard_app.models.choice import Model
from keyboard_app.personal.model import PersonalModel
from keyboard_app.prediction import emoji
from keyboard_app.prediction.alternatives import Alternatives
from keyboard_app.prediction.cache import CacheBuilder, CacheModel
from keyboard_app.prediction.context import CONTEXT_CHARACTERS, Context
from keyboard_app.prediction.continuations import open_ended_distribution
from keyboard_app.prediction.filter import SuggestionFilter
from keyboard_app.prediction.joined import with_terms
from keyboard_app.prediction.mixture import General, Mixture, Probabilities
from keyboard_app.prediction.personal_distribution import PersonalDistribution
from keyboard_app.prediction.ranking import rank, shortcut
from keyboard_app.prediction.spelling_variants import Spelling, SpellingVariants
from keyboard_app.prediction.suggestion import Candidate, Suggestion
from keyboard_app.text.cursor import closes_quote, ends_dotted_name, in_address
from keyboard_app.text.words import fold

if TYPE_CHECKING:
    from keyboard_app.prediction.pinyin.converter import Converter

# The chance of an apostrophe right after a word: where one is to be expected, and elsewhere.
_CLOSING, _STRAY = 0.5, 0.001
_RARE = 1e-6
_MARKS = tuple("-&./_+#:")
"""Those that may stand inside a term, or before the name of an emoji."""


class Predictor:
    """Any thread may call it. The network runs outside the lock, so that nothing quick waits for it."""

    def __init__(
        self,
        model: Model,
        language: Language,
        personal: PersonalModel,
        is_filtered: Callable[[], bool] = lambda: True,
        spelling: Callable[[], str | None] = lambda: None,
    ) -> None:
        self.model = model
        self.language = language
        self.lock = personal.lock
        self._source = personal
        self.filter = SuggestionFilter(model.ngrams, language, is_filtered)
        lists = language.word_lists
        self.alternatives = Alternatives(model, language, lists) if lists else None
        self._variants = SpellingVariants(model.ngrams.vocabulary, lists) if lists else None
        self._chosen_spelling = spelling
        self._recent: CacheBuilder | None = CacheBuilder(model.ngrams, language)
        self._personal: PersonalDistribution | None = None
        self._personal_version = -1
        self._last: dict[object, Mixture] = {}
        """The latest two, since a word with a hyphen is seen from both its start and its last part's."""

    @classmethod
    def plain(cls, model: Model, language: Language) -> "Predictor":
        """The model on its own: nothing personal, and no words but its own."""
        predictor = cls(model, language, PersonalModel())
        predictor._recent = predictor.alternatives = predictor._variants = None
        predictor.filter.is_strict = True  # Its words are for show, not for typing.
        return predictor

    @cached_property
    def converter(self) -> "Converter | None":
        if not self.language.composes:
            return None
        from keyboard_app.prediction.pinyin.converter import Converter  # Only those who compose pay for it.

        return Converter(self.model.ngrams, self.language.dictionary, self.filter)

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
            return mixture, list(islice(self._ranked(mixture, before, typed, after), count))

    def is_ready(self, text: str, after: str = "") -> bool:
        """Whether a quick answer for this text is the full one."""
        network = self.model.network
        return network is None or network.has_read(Context.of(self._split(text, None, after)[0], self.language).text)

    def mixture(self, before: str, *, neural: bool = True) -> Mixture:
        before = before[-CONTEXT_CHARACTERS:]
        network = self.model.network if neural else None
        # Read once, as another thread may change them meanwhile.
        question = before, network, self.filter.is_on(), self._chosen_spelling()
        if last := self._last.get((question, self._source.version)):
            return last
        context = Context.of(before, self.language)
        if self.language.space or before[-1:].isspace():
            counted = self.model.ngrams.distribution(context.keys)
        else:
            counted = open_ended_distribution(self.model.ngrams, context.keys)
        opinion = network.blend(context.text, context.starts_sentence, counted) if network else None
        with self.lock:
            cache = self._recent.cache(context, self.personal().lexicon) if self._recent else None
            mixture = self.mix(context, counted, opinion, cache)
            self._last = dict([*self._last.items(), ((question, self._source.version), mixture)][-2:])
        return mixture

    def mix(
        self,
        context: Context,
        counted: Probabilities,
        neural: Probabilities | None = None,
        cache: CacheModel | None = None,
    ) -> Mixture:
        """Callers hold the personal model's lock."""
        personal, spelling = self.personal(), Spelling()
        if self._variants:
            spelling = self._variants.spelling(context, personal, self._chosen_spelling())
            counted = self._variants.respelled(counted, spelling)
            neural = None if neural is None else self._variants.respelled(neural, spelling)
        general = General(self.model.ngrams, counted, neural, spelling)
        return Mixture(
            general, context, personal, cache, self.filter, self.alternatives.slips if self.alternatives else None
        )

    def personal(self) -> PersonalDistribution:
        """Callers hold the personal model's lock."""
        if self._personal is None or self._personal_version != self._source.version:
            profile = self._source.profile.only_forgotten() if self.model.alone else self._source.profile
            self._personal = PersonalDistribution(self.model.ngrams, self.language, profile, self._personal)
            self._personal_version = self._source.version
        return self._personal

    def _ranked(self, mixture: Mixture, before: str, typed: str, after: str) -> Iterator[Candidate]:
        text, alternatives = before + typed, self.alternatives
        expansion = shortcut(mixture, mixture.personal.shortcut_at_end(text)) if before.endswith(_MARKS) else None
        if before.endswith(".") and (ends_dotted_name(text) if typed else in_address(text)):
            ranked = iter([expansion] if expansion else [])
        else:
            ranked = rank(mixture, typed, alternatives, after)
        if after or expansion or not alternatives:
            return ranked
        ranked = emoji.after_words(mixture, typed, ranked, alternatives.open_vocabulary.lists)
        if not before.endswith(_MARKS) or in_address(text):
            return ranked
        if named := emoji.by_code(mixture, text, alternatives.open_vocabulary.lists):
            return iter(named)
        return with_terms(ranked, text, typed, partial(self.mixture, neural=False), alternatives)

    def _is_closed(self, text: str, typed: str) -> bool:
        """Whether an apostrophe ends its word, as in `teachers'` and `'good'`, rather than stands in one: `didn'`."""
        stem, before = fold(typed[:-1]), text[-CONTEXT_CHARACTERS : -len(typed)]
        mixture = self.mixture(before, neural=False)
        drops_g = stem.endswith("in") and mixture.frequency(f"{stem}g") > mixture.frequency(stem)
        is_expected = stem.endswith("s") or drops_g or closes_quote(before + stem, "'")
        if not is_expected:
            with self.lock:
                made = self.alternatives and self.alternatives.open_vocabulary.completions(mixture, typed)
                if made or mixture.probability(f"{stem}'s"):
                    return False
        least = max(mixture.probability(stem), _RARE) * (_CLOSING if is_expected else _STRAY)
        return mixture.begun(f"{stem}'") <= least

    def _split(self, text: str, composing: int | None, after: str) -> tuple[str, str]:
        typed = self.language.typed(text, composing)
        if typed.endswith(("'", "’")) and not (after or self.language.composes) and self._is_closed(text, typed):
            typed = ""
        end = len(text) - len(typed)
        return text[max(0, end - CONTEXT_CHARACTERS) : end], typed
