"""The candidates for what has been typed, best first, spelled as they would be inserted."""

import heapq
from collections.abc import Iterator
from functools import partial
from itertools import islice

import numpy as np

from keyboard_app.prediction.accents import with_typed_accents
from keyboard_app.prediction.alternatives import Alternatives
from keyboard_app.prediction.mixture import Mixture, Probabilities, Words, likeliest_first, total
from keyboard_app.prediction.suggestion import Candidate, Suggestion
from keyboard_app.text.case import capitalize, match_case
from keyboard_app.text.cursor import LONGEST_WORD, apostrophe, word_after
from keyboard_app.text.sentences import sentence_spans
from keyboard_app.text.words import fold, is_word, normalize, tokenize

SHORTCUT_SHARE = 0.9
_LETTERS_FOR_SENSITIVE = 4
_SLOTS = 3
_FEW = 8
_RESCORED = 30
_OWN_CAPITALS_ODDS = 300

Ordered = Iterator[tuple[Words, float]]
"""With their weights, the heaviest first."""


def shortcut(mixture: Mixture, typed: str) -> Candidate | None:
    if not (expansion := mixture.personal.expansion(fold(typed))):
        return None
    opening = expansion.split()[0]
    is_plain = is_word(opening.rstrip(",.!?:"))  # A link or an address keeps its case.
    text = capitalize(opening) + expansion[len(opening) :] if is_plain and typed[0].isupper() else expansion
    return Candidate(Suggestion(text, SHORTCUT_SHARE, typed, personal=True, expands=True), None)


def rank(mixture: Mixture, typed: str, alternatives: Alternatives | None, after: str = "") -> Iterator[Candidate]:
    """If `after` starts with letters, they are the rest of the word, and the word behind them counts too."""
    rest = after and word_after(after)
    written = typed + rest
    ending = mixture.context.text[-LONGEST_WORD:] + typed
    if expansion := shortcut(mixture, written if rest else mixture.personal.shortcut_at_end(ending)):
        yield expansion

    ordered, whole = _completions(mixture, written)
    if alternatives and written:
        others, whole = alternatives.weigh(mixture, typed, rest, whole)
        ordered = _merged(ordered, others)
        if rest and (following := tokenize(after[len(rest) : next(sentence_spans(after))[1]])):
            fit = partial(alternatives.corrections.fit, following[0].lower(), mixture)
            rescored = {words: weight * fit(words) for words, weight in islice(ordered, _RESCORED)}
            ordered, whole = _merged(iter(()), rescored), sum(rescored.values())
    if expansion:
        whole /= 1 - SHORTCUT_SHARE
    yield from _candidates(mixture, written, ordered, whole, {fold(expansion.suggestion.text)} if expansion else set())


def complete(mixture: Mixture, term: str, alternatives: Alternatives) -> tuple[list[Candidate], float]:
    """The few words that start with such as `co-w`, and their weight."""
    ordered, whole = _completions(mixture, term)
    rare = alternatives.open_vocabulary.completions(mixture, term)
    ordered, whole = _merged(ordered, {(form,): weight for form, weight in rare.items()}), whole + sum(rare.values())
    return list(islice(_candidates(mixture, term, ordered, whole, set()), _RESCORED)), whole


def _candidates(mixture: Mixture, written: str, ordered: Ordered, whole: float, seen: set[str]) -> Iterator[Candidate]:
    key, is_kept = fold(written), False
    for words, weight in ordered:
        if any(map(mixture.withholds, words)):
            continue
        text, id_ = spell(mixture, words, written), words[0] if isinstance(words[0], int) else None
        corrects = not (folded := fold(text)).startswith(key)
        is_checked = len(words) == 1 and id_ is not None and id_ < len(mixture.counted)
        if not is_checked and (corrects or len(key) < _asking_for(folded)) and mixture.is_sensitive(*words):
            continue
        # Taking the very letters typed saves no key, and the first slot already shows that they are no mistake.
        if is_kept and text == written and len(key) > 1 and not _was_offered(mixture, key):
            continue
        if folded not in seen:
            is_kept |= not (seen or corrects)
            seen.add(folded)
            is_personal = id_ is not None and mixture.is_personal(id_)
            yield Candidate(Suggestion(text, min(1.0, weight / whole), written, corrects, is_personal), id_)


def _asking_for(sensitive: str) -> int:
    """How many letters ask for a word. Those of a joined one count from its last part, as `self` asks for no harm."""
    return max(_LETTERS_FOR_SENSITIVE, sensitive.rfind("-") + _LETTERS_FOR_SENSITIVE)


def _was_offered(mixture: Mixture, key: str) -> bool:
    """One letter ago. If so, the writer may be reaching for it."""
    own, spans = mixture.probability(key), mixture.lexicon.spans(key[:-1])
    return own > 0 and sum(int(np.count_nonzero(mixture.probabilities[span] > own)) for span in spans) < _SLOTS


def spell(mixture: Mixture, words: Words, typed: str) -> str:
    context = mixture.context
    form = " ".join(map(mixture.form, words))
    if not typed.isascii():
        form = with_typed_accents(form, fold(typed))
    capital = mixture.starts_with_capital and (not typed or context.is_plain_start)
    text = match_case(form, normalize(typed), capital=capital, shouting=context.shouting)
    return text.replace("'", apostrophe(context.text + typed)) if "'" in text else text


def _completions(mixture: Mixture, typed: str) -> tuple[Ordered, float]:
    """The words that start with these letters, and the sum of their weights."""
    spans = mixture.lexicon.spans(fold(typed)) or [slice(0, 0)]
    parts = [_offerable(mixture, span) for span in spans]
    weights = parts[0] if len(parts) == 1 else np.concatenate(parts)
    if typed[1:] != typed[1:].lower() and not mixture.context.shouting:
        weights = _favour_own_capitals(mixture, spans, weights.copy(), normalize(typed))
    ordered: Ordered = (((_id_at(spans, place),), weight) for place, weight in likeliest_first(weights))
    if len(typed) < _LETTERS_FOR_SENSITIVE:
        return ordered, total(weights)
    held: dict[Words, float] = {(id_,): weight for span in spans for id_, weight in mixture.held_among(span)}
    return _merged(ordered, held), total(weights) + sum(held.values())


def _merged(ordered: Ordered, others: dict[Words, float]) -> Ordered:
    return heapq.merge(ordered, sorted(others.items(), key=_descending), key=_descending) if others else ordered


def _favour_own_capitals(mixture: Mixture, spans: list[slice], weights: Probabilities, typed: str) -> Probabilities:
    """Capitals inside the typed letters more often belong to the word, or are all of it, than stress its start."""
    may_have_capitals, whole_word = mixture.personal.truecaser.may_have_capitals, mixture.lexicon.id(fold(typed))
    ids = [id_ for span in spans for id_ in range(span.start, span.stop)]
    for place, id_ in enumerate(ids):
        if may_have_capitals(id_) and mixture.form(id_).startswith(typed):
            weights[place] *= _OWN_CAPITALS_ODDS
    if whole_word is not None and weights[place := ids.index(whole_word)]:
        most = np.inf if mixture.form(whole_word) == typed else _OWN_CAPITALS_ODDS * weights[place]
        weights[place] = min(most, 1.01 * weights.max())
    return weights


def _offerable(mixture: Mixture, span: slice) -> Probabilities:
    """An earlier slip must not pass for a good completion, and so take a share or keep its own correction away."""
    part = mixture.probabilities[span]
    if span.start < len(mixture.counted) or len(part) > _FEW:
        return part
    return np.where([mixture.withholds(id_) for id_ in range(span.start, span.stop)], np.float32(0), part)


def _descending(candidate: tuple[object, float]) -> float:
    return -candidate[1]


def _id_at(spans: list[slice], place: int) -> int:
    for span in spans:
        if place < span.stop - span.start:
            break
        place -= span.stop - span.start
    return int(span.start + place)
