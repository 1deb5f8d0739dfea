"""Hyphenated words, and terms with digits or symbols. wordfreq splits most of them, so the texts give their counts."""

from collections import Counter

import regex
from glossary import Entry, Evidence
from lexicon import word_list
from listings import Trust

from keyboard_app.text.words import fold

_HYPHENATED = regex.compile(r"\p{Latin}+(?:-\p{Latin}+){1,3}")
_TERM = regex.compile(
    r"\p{Lu}[A-Za-z]*-?\d{1,3}[A-Za-z]{0,2}|[A-Z]+&[A-Z]+|[A-Z]+/[A-Z]+|[A-Z](?:\+\+|#)|\p{Lu}\w+\.js"
)
_ONE_DIGIT = regex.compile(r"[a-z]{2,4}[1-9][a-z]?")
_PREFIXES = frozenset(
    ["a", "co", "de", "e", "ex", "non", "pre", "re", "un", "semi", "multi", "mid", "sub", "neo", "bi"]
)
_AFTER_A_DASH = frozenset(["and", "the", "but", "a", "i", "it", "that", "which", "or", "we", "you", "is"])
_LISTED_ONLY = 2e-8
_CHOSEN = 3e-7


def compounds(evidence: Evidence, words: dict[str, Entry]) -> dict[str, Entry]:
    fair = (evidence.human, evidence.casual, evidence.sampled)
    texts, total = (*fair, evidence.lesser), sum(text.total for text in fair)
    chosen = {fold(form): form for form in word_list("terms") if not form.isalpha()}
    candidates = {*chosen, *evidence.listed, *filter(_ONE_DIGIT.fullmatch, evidence.frequencies)}
    found = {}
    for key in sorted(candidates.union(*(text.uses for text in texts))):
        if key.isalpha() or "'" in key or key in evidence.misspellings:
            continue
        # The lesser texts repeat their own jargon, such as `bell-shaped`, so each further use says little.
        rate = (sum(text.uses[key] for text in fair) + evidence.lesser.uses[key] ** 0.4) / total
        witnesses = sum(key in text.uses for text in texts) + 2 * (evidence.trust(key) >= Trust.KNOWN)
        counted = 0 if regex.search(r"\d\d", key) else evidence.frequencies.get(key, 0)
        written = sum((text.spellings.get(key, Counter()) for text in texts), Counter(evidence.listed.get(key, {})))
        form = chosen.get(key) or max(written, key=lambda each: (written[each], each), default=key.upper())
        if key in chosen:
            found[key] = Entry(form, max(rate, counted, _CHOSEN), Trust.SURE)
        elif _HYPHENATED.fullmatch(key):
            if written and _is_hyphenated_word(key, witnesses, evidence, words):
                found[key] = Entry(form, max(rate, _LISTED_ONLY), Trust.KNOWN)
        elif _TERM.fullmatch(form) or (_ONE_DIGIT.fullmatch(key) and counted):
            form = form.upper() if form.islower() else form
            is_common = counted >= 1e-7 and (key[:-1] not in words or words[key[:-1]].form.isupper() or len(key) < 4)
            if witnesses > 1 or is_common or evidence.sampled.uses[key] + evidence.human.uses[key] > 3:
                found[key] = Entry(form, max(counted or rate, _LISTED_ONLY), Trust.KNOWN)
    return found


def _is_hyphenated_word(key: str, witnesses: int, evidence: Evidence, words: dict[str, Entry]) -> bool:
    """Not a dash between two words, a stammer or a word broken at a line's end."""
    first, *rest = parts = key.split("-")
    if evidence.trust(key) >= Trust.KNOWN:
        return witnesses > 2 or all(part in words or part in _PREFIXES for part in parts)
    is_made_of_words = (first in words or first in _PREFIXES or len(first) == 1) and all(part in words for part in rest)
    is_dash = rest[-1] in _AFTER_A_DASH or first == "i"
    uses = evidence.human.uses[key] + evidence.sampled.uses[key]
    return not is_dash and (witnesses > 1 or uses > 1 if is_made_of_words else witnesses > 1 and uses > 3)
