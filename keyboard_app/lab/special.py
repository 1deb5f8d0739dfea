"""What makes a text special: words that it uses often and other texts seldom do (TF-IDF)."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache

from keyboard_app.lab.corpus import Sentence, bundled, tokens

_REFERENCES = {False: ("alice", "persuasion", "macbeth", "blake", "genesis"), True: ("chinese",)}
_PASSAGE_WORDS = 1500


def tf_idf(words: Sentence, others: Sequence[set[str]]) -> list[tuple[str, float]]:
    """Each word's count, times the log of how many documents there are for each one that has it. Highest first."""
    counts = Counter(words)
    having = Counter(word for other in others for word in other & counts.keys())
    scores = {word: times * math.log((1 + len(others)) / (1 + having[word])) for word, times in counts.items()}
    return sorted(scores.items(), key=lambda item: -item[1])


@cache
def references(chinese: bool, characters: bool) -> list[set[str]]:
    """Passages of the bundled texts."""
    texts = (tokens(bundled(name), characters) for name in _REFERENCES[chinese])
    return [set(text[at : at + _PASSAGE_WORDS]) for text in texts for at in range(0, len(text), _PASSAGE_WORDS)]
