"""How often the texts use each spelling, joined words and terms included."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import regex

from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import fold, normalize

_TERM = regex.compile(r"[\p{Latin}\d]+(?:[-'&./][\p{Latin}\d]+)*(?:\+\+|(?<=\b[A-Z])#)?")
_PART = regex.compile(r"[^-/]+")


class Usage:
    """`uses` counts keys, and `spellings` the forms of each where capitals tell how it is usually written."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.uses: Counter[str] = Counter()
        self.spellings: dict[str, Counter[str]] = defaultdict(Counter)
        self.total = 0
        for sentence in (sentence for text in texts for sentence in split_sentences(normalize(text))):
            terms = [term.removesuffix("'s") for term in _TERM.findall(sentence)]
            is_heading = 2 * sum(term[0].islower() for term in terms) < len(terms)
            self.total += len(terms)
            for at, term in enumerate(terms):
                for form in [term] if term.isalpha() else dict.fromkeys([term, *_PART.findall(term)]):
                    self.uses[fold(form)] += 1
                    if at and not is_heading:
                        self.spellings[fold(form)][form] += 1
