"""Which words get n-grams, and which go to the long tail in rare.txt."""

from collections.abc import Iterable
from math import log10

import regex
from blocked import blocked_words
from glossary import Entry
from lexicon import word_list_keys
from listings import Trust

from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import fold

_MODEL_SIZE = 64_500
"""With the partners of these words this stays under 2^16, so that the file spends two bytes on an id."""
_RAREST_SHORT = {2: 3e-6, 3: 1e-6}
"""By length. Most rarer ones are abbreviations, which n-grams would not help."""
_TAIL_SIZE = 148_000
_CLAIM = {Trust.NONE: 0.4, Trust.OBSCURE: 0.6, Trust.TERM: 4.0, Trust.COMMON: 3.0}
"""What a word's frequency counts for in the contest for a place in the tail."""
_PORNOGRAPHIC = regex.compile(
    r"porn|^cum[sm]|^cock|^dick|puss|slut|^tit[st]|boob|milf|(?<!s)sex|dildo|throat|.bang|jizz"
)

Pairs = list[tuple[str, str]]


def model_vocabulary(words: dict[str, Entry], pairs: Pairs) -> Vocabulary:
    """The commonest words, except those whose capitals are a guess."""

    def is_fit(key: str) -> bool:
        entry = words[key]
        is_scrap = entry.trust < Trust.COMMON and entry.frequency < _RAREST_SHORT.get(len(key), 0)
        return not (is_scrap or entry.is_guess or key in word_list_keys("fragments"))

    ranked = sorted(filter(is_fit, words), key=lambda key: (-words[key].frequency, key))
    keys = {*ranked[:_MODEL_SIZE], *word_list_keys("short"), *word_list_keys("everyday")}
    vocabulary = Vocabulary.of(words[key].form for key in _with_partners(keys, pairs, words))
    assert len(vocabulary) < 2**16
    return vocabulary


def rare_lines(entries: dict[str, Entry], vocabulary: Vocabulary, pairs: Pairs) -> list[str]:
    """The best of the other entries, each with its frequency in negative centibels."""
    blocked = set(blocked_words(entries))

    def is_wanted(key: str) -> bool:
        is_unlisted_porn = entries[key].trust <= Trust.OBSCURE and _PORNOGRAPHIC.search(key)
        return not (key.endswith("'s") or is_unlisted_porn or blocked.intersection(key.split("-")))

    def claim(key: str) -> tuple[bool, float, str]:
        return key.isalpha(), -entries[key].frequency * _CLAIM.get(entries[key].trust, 1), key

    ranked = sorted(filter(is_wanted, entries.keys() - vocabulary.keys), key=claim)
    keys = _with_partners(ranked[:_TAIL_SIZE], pairs, entries).difference(vocabulary.keys)
    assert all(fold(entries[key].form) == key for key in keys)
    return [f"{entries[key].form} {round(-100 * log10(entries[key].frequency))}" for key in sorted(keys)]


def _with_partners(keys: Iterable[str], pairs: Pairs, entries: dict[str, Entry]) -> set[str]:
    """`color` and `colour` stay together, so that one can take the other's place."""
    chosen = set(keys)
    return chosen.union(*(pair for pair in pairs if chosen.intersection(pair) and all(key in entries for key in pair)))
