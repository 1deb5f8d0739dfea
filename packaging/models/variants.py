"""Words that America and Britain spell differently."""

from collections import defaultdict
from collections.abc import Set

import regex
from listings import scowl

_LARGEST = 70
_OXFORD = regex.compile("iz[aei]")
_DIFFERENCES = [
    (regex.compile(british), american)
    for british, american in (
        (r"ou(?=r|l[dt]|stach)", "o"),
        (r"(?<=[iy])s(?=[eia])", "z"),
        (r"[ao]e(?=\w)", "e"),
        (r"(?<=[btgv])re(?=d$)|(?<=[btgv])r(?=ing|able)", "er"),
        (r"(?<=[btghv])re", "er"),
        (r"ered$", "erd"),
        (r"(?<=en)c(?=e)", "s"),
        (r"ogue", "og"),
        (r"([lp])\1", r"\1"),
        (r"(?<=jewel)e", ""),
        (r"^scept", "skept"),
        (r"grey", "gray"),
        (r"plough", "plow"),
        (r"^pyjam", "pajam"),
        (r"^cos(?=[yi])", "coz"),
        (r"^aeropl|^eropl", "airpl"),
        (r"inium", "inum"),
        (r"sulph", "sulf"),
        (r"^artef", "artif"),
    )
]


def spelling_pairs() -> list[tuple[str, str]]:
    """American and British, where SCOWL has each for its own country only, and not as a second choice in the other."""
    return _paired(*_telling())


def variant_lines(known: Set[str]) -> list[str]:
    """With the pairs of first choices too. A `~` marks a spelling that the other country accepts."""
    telling = {word for words in _telling() for word in words if not _OXFORD.search(word)}
    first_choices = _paired(_only("american", "british"), _only("british", "american"))
    return [
        " ".join(word if word in telling else f"{word}~" for word in pair)
        for pair in sorted((dict(first_choices) | dict(spelling_pairs())).items())
        if all(word in known for word in pair)
    ]


def _telling() -> tuple[list[str], list[str]]:
    return _only("american", "british", "british_variant_1"), _only("british", "american", "variant_1")


def _paired(american: list[str], british: list[str]) -> list[tuple[str, str]]:
    alike = defaultdict(list)
    for word in american:
        alike[_neutral(word)].append(word)
    pairs = {alike[_neutral(word)][0]: word for word in british if len(alike[_neutral(word)]) == 1}
    return sorted(pairs.items())


def _only(spelling: str, *others: str) -> list[str]:
    shared = {word for other in ("english", *others) for word, size in scowl(other, "words").items() if size <= 60}
    words = scowl(spelling, "words")
    return sorted(
        word for word in words.keys() - shared if words[word] <= _LARGEST and word.isalpha() and word.islower()
    )


def _neutral(word: str) -> str:
    for british, american in _DIFFERENCES:
        word = british.sub(american, word)
    return word
