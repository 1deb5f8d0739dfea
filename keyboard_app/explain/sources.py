"""Where each suggestion's probability came from."""

from dataclasses import dataclass
from enum import StrEnum

from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.suggestion import Candidate, Suggestion
from keyboard_app.text.words import fold


class Source(StrEnum):
    TRIGRAM = "trigram"
    BIGRAM = "bigram"
    UNIGRAM = "unigram"
    PERSONAL = "personal"
    RECENT = "recent"
    NEURAL = "neural"


_BY_ORDER = (Source.UNIGRAM, Source.BIGRAM, Source.TRIGRAM, Source.TRIGRAM, Source.TRIGRAM)


@dataclass(frozen=True)
class Explained:
    suggestion: Suggestion
    sources: dict[Source, float]
    """Shares that sum to one."""
    reading: str = ""
    """The syllables that the typed pinyin was read as."""
    is_unlisted: bool = False
    """Whether it is only the typed letters, which no list has."""


@dataclass(frozen=True)
class Explanation:
    candidates: list[Explained]
    typed: str
    context: list[str]
    """The words that the n-grams are looking at, as written."""
    looked_at: str
    """The end of the text, from the first of those words on."""
    read: str
    """The end of the text that the neural model has read, if it had a say."""
    unknown_word: str
    """The last word of the context that the n-grams lack, if they lack any."""


def explain(
    predictor: Predictor, text: str, count: int, *, quick: bool = False, composing: int | None = None, after: str = ""
) -> Explanation:
    mixture, candidates = predictor.candidates(text, count, quick=quick, composing=composing, after=after)
    explained = [
        Explained(each.suggestion, _sources_of(predictor, mixture, each), each.reading, _is_unlisted(predictor, each))
        for each in candidates
    ]
    language, network = predictor.language, predictor.model.network
    sentence, typed = mixture.context.sentence, language.typed(text, composing)
    spans = language.token_spans(sentence)
    spans = spans[max(0, len(spans) - predictor.model.ngrams.order + 1) :]
    looked_at = sentence[spans[0][1] :] if spans else ""
    read = network.window(mixture.context.text) + typed if network and mixture.neural is not None else ""
    context, vocabulary = [sentence[start:end] for _, start, end in spans], predictor.model.ngrams.vocabulary
    unknown = (sentence[start:end] for key, start, end in reversed(spans) if vocabulary.id(key) is None)
    return Explanation(explained, typed, context, looked_at + typed, read, next(unknown, ""))


def sources(predictor: Predictor, mixture: Mixture, id_: int | None) -> dict[Source, float]:
    if id_ is None:
        return {Source.PERSONAL: 1.0}
    general, personal, recent = mixture.shares(id_)
    parts = dict.fromkeys(Source, 0.0) | {Source.PERSONAL: personal, Source.RECENT: recent}
    if general:
        ngrams, key, context = predictor.model.ngrams, mixture.lexicon.key(id_), mixture.context.keys
        counted = 1.0
        if mixture.neural is not None and (network := predictor.model.network):
            counted = min(1.0, network.ngram_weight * mixture.counted.item(id_) / mixture.neural.item(id_))
        parts[Source.NEURAL] = general * (1 - counted)
        if not predictor.language.space:  # All that is not the word's own is from its being the rest of the last one.
            own = min(1.0, ngrams.probability(key, context) / mixture.counted.item(id_))
            parts[Source.BIGRAM], counted = general * counted * (1 - own), counted * own
        for source, share in zip(_BY_ORDER, ngrams.shares(key, context), strict=False):
            parts[source] += general * counted * share
    return _as_shares(parts)


def _sources_of(predictor: Predictor, mixture: Mixture, candidate: Candidate) -> dict[Source, float]:
    """Each word of a conversion has an equal say."""
    with predictor.lock:
        steps = candidate.steps()
    if not steps and candidate.id_ is None and not candidate.suggestion.expands:
        return {Source.UNIGRAM: 1.0}  # Such a word is known, or guessed at, without any context.
    if not steps:
        return sources(predictor, mixture, candidate.id_)
    parts = dict.fromkeys(Source, 0.0)
    for key, context, general in steps:
        parts[Source.PERSONAL] += 1 - general
        by_order = predictor.model.ngrams.shares(key, [mixture.lexicon.key(id_) for id_ in context])
        for source, share in zip(_BY_ORDER, by_order, strict=False):
            parts[source] += general * share
    return _as_shares(parts)


def _is_unlisted(predictor: Predictor, candidate: Candidate) -> bool:
    key, is_numbered = fold(candidate.suggestion.text), candidate.id_ is not None or predictor.language.composes
    is_as_typed = key == fold(candidate.suggestion.replaces) and not key.endswith("'s")
    return is_as_typed and not is_numbered and predictor.language.rare_form(key) is None


def _as_shares(parts: dict[Source, float]) -> dict[Source, float]:
    whole = sum(parts.values())
    return {source: part / whole for source, part in parts.items() if part > 0}
