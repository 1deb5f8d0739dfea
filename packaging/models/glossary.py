"""Every English word worth knowing, with its usual spelling and its frequency."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

import corpora
import formal_texts
import generated
import regex
from capitals import Capitals, with_clan_capital
from lexicon import respellings, word_list, word_list_keys
from listings import Trust, listed, misspellings
from slips import Slips
from usage import Usage

from keyboard_app.text.words import fold

_PLAIN = regex.compile(r"\p{Latin}{2,}(?:'\p{Latin}+)*|\p{Latin}'\p{Latin}+")
_NOISE = regex.compile(r"(.)\1\1|^(..)\2\2|'")
_TALLY = regex.compile(r"x[xvi]+")
_OTHER_LANGUAGES = ("de", "fr", "es", "it", "nl", "pt", "sv")
_INTERNATIONAL = 0.2
"""Other languages write a name about as often as English does, and an English word or slip far less."""

_UNSEEN = {Trust.TERM: 8e-9, Trust.SURE: 5e-9, Trust.COMMON: 8e-9}
"""The frequency of a listed word that is too rare for wordfreq, whose list ends at 1e-8."""
_MOST_OUTNUMBERED = {Trust.NONE: 3, Trust.OBSCURE: 30, Trust.KNOWN: 300, Trust.TERM: 10_000, Trust.SURE: 10_000}
"""How many times commoner a word that it could be a slip for may be."""
_MOST_FOR_A_NAME = 1500
_LEAST_CHOSEN = 1e-7
_RAREST_POSSESSIVE = 3e-7


@dataclass(frozen=True)
class Entry:
    form: str
    frequency: float
    trust: Trust
    is_guess: bool = False
    """Whether no list or text shows the word, so that its capitals are guessed."""


class Evidence:
    """What the lists and the texts say."""

    def __init__(self) -> None:
        self.listed, self.misspellings = listed(), misspellings() | set(respellings())
        self.frequencies = corpora.word_frequencies()
        self.foreign = [corpora.word_frequencies(language) for language in _OTHER_LANGUAGES]
        # The speeches and the glosses have odd capitals and odd frequencies, so they are a lesser witness.
        self.human = Usage([*formal_texts.encyclopaedia(), *formal_texts.manual(), *corpora.everyday_texts()])
        self.lesser = Usage([*formal_texts.speeches(), *formal_texts.glosses(), *formal_texts.diagnoses()])
        self.casual = Usage([*corpora.everyday_texts(), *corpora.chat_texts()])
        self.sampled = Usage(generated.texts())

    def trust(self, key: str) -> Trust:
        return max(self.listed.get(key, {}).values(), default=Trust.NONE)

    def spellings(self, key: str) -> Counter[str]:
        """How edited text writes it."""
        return self.human.spellings.get(key, Counter()) + self.sampled.spellings.get(key, Counter())

    def is_international(self, key: str) -> bool:
        abroad = median(frequencies.get(key, 0) for frequencies in self.foreign)
        return abroad > _INTERNATIONAL * self.frequencies.get(key, 1)


def plain_words(evidence: Evidence) -> dict[str, Entry]:
    """The runs of letters that are words, by key. Only the commonest possessives are among them."""
    known = {key: value for key, value in evidence.frequencies.items() if evidence.trust(key) >= Trust.KNOWN}
    slips = Slips({key: value for key, value in known.items() if len(key) > 2 or key in word_list_keys("short")})
    capitals = Capitals(form for key in known if key.isalpha() for form in evidence.listed[key])
    found = {}
    for key in sorted({*evidence.frequencies, *evidence.listed}):
        if _is_candidate(key, evidence) and (entry := _entry(key, evidence, slips, capitals)):
            found[key] = entry
    for form in filter(str.isalpha, word_list("terms")):
        found[fold(form)] = Entry(form, max(_frequency(fold(form), form, evidence), _LEAST_CHOSEN), Trust.SURE)
    for form in (*word_list("everyday"), *word_list("short")):
        found[fold(form)] = Entry(form, evidence.frequencies.get(fold(form), _LEAST_CHOSEN), Trust.SURE)
    found |= dict(_plural_acronyms(found, evidence, slips))
    return found | dict(_possessives(found, evidence))


def _is_candidate(key: str, evidence: Evidence) -> bool:
    trust = evidence.trust(key)
    if key in respellings() or (key in evidence.misspellings and trust < Trust.SURE):
        return False
    if trust == Trust.NONE and (_NOISE.search(key) or len(key) < 3 or not key.isascii()):
        return False
    is_scrap = _TALLY.fullmatch(key) or (len(key) == 2 and key in word_list_keys("fragments"))
    is_used = key in evidence.frequencies or trust in _UNSEEN
    return bool(_PLAIN.fullmatch(key)) and is_used and not is_scrap and not key.endswith("'s")


def _entry(key: str, evidence: Evidence, slips: Slips, capitals: Capitals) -> Entry | None:
    """None if the letters are likelier to be a mistake for a commoner word."""
    trust, is_international = evidence.trust(key), evidence.is_international(key)
    shown = _usual_spelling(key, evidence, is_international)
    form = shown or capitals.guess(key, is_international)
    frequency = _frequency(key, form, evidence)
    if trust == Trust.COMMON:
        return Entry(form, frequency, trust)
    is_name = not form.islower() and (is_international or trust > Trust.NONE or form.isupper())
    is_unvouched = trust == Trust.NONE and not is_name
    if is_unvouched and slips.is_run_together(key, 3e-4):
        return None
    limit = _MOST_OUTNUMBERED[trust]
    if is_name:
        # Its capitals are a sign that it was meant, and every acronym is near some word.
        limit = max(limit, min(limit * (100 if form.isupper() else 10), _MOST_FOR_A_NAME))
    is_attested = evidence.human.spellings.get(key, Counter())[form] > 2
    rival = slips.possible(key) if is_unvouched else slips.likely(key)
    counted = evidence.frequencies.get(key, frequency) if len(key) == 3 and form.isupper() else frequency
    if rival > limit * (5 if is_attested else 1) * counted and (trust < Trust.SURE or len(key) < 5):
        return None
    # Much of what wordfreq counted were slips for the rival, above all in a short word.
    excess = min(rival / (100 * frequency), 20 if len(key) < 5 and not is_attested else 3 if trust < Trust.SURE else 1)
    return Entry(form, frequency / max(excess, 1), trust, is_guess=not shown)


def _usual_spelling(key: str, evidence: Evidence, is_international: bool) -> str | None:
    """Of `bill` and `Bill`, the one that is written more often, and failing that the more trusted."""
    listed, written = evidence.listed.get(key, {}), evidence.spellings(key)
    # A list of places has `United` and `States`, which must not displace common words.
    least = Trust.SURE if listed.get(key) == Trust.COMMON else Trust.NONE
    votes = {form: 0.1 * 2.0**trust for form, trust in listed.items() if trust >= least}
    if evidence.trust(key) < Trust.COMMON:
        votes = {form: 0.0 for form, uses in written.items() if uses > 1} | votes
    is_ordinary = listed.get(key, Trust.NONE) >= Trust.SURE
    for form in votes:
        # Formal text is full of titles, such as `the Academy`, so for an ordinary word casual text decides.
        casual = evidence.casual.spellings.get(key, Counter())[form]
        votes[form] += casual + written[form] / 50 if is_ordinary else written[form]
    if key in votes:
        # Shift turns a small letter into a capital, but nothing does the reverse.
        is_likely_name = is_international and len(key) > 2 and listed.get(key) != Trust.COMMON
        votes[key] *= 0.4 if is_likely_name else 1.1 if is_ordinary else 1.5
    best = max(votes, key=lambda form: (votes[form], not form.istitle() and not form.isupper(), form), default=None)
    return best and with_clan_capital(best)


def _frequency(key: str, form: str, evidence: Evidence) -> float:
    """wordfreq's, raised for words of the sampled kinds of writing."""
    trust = evidence.trust(key)
    frequency = evidence.frequencies.get(key) or _UNSEEN.get(trust, 1e-8)
    if trust >= Trust.KNOWN:
        frequency = max(frequency, 0.2 * (evidence.sampled.uses[key] - 1) / evidence.sampled.total)
    if key in word_list_keys("fragments"):
        return min(frequency, 2e-7)
    if len(key) <= 3 and trust < Trust.COMMON:
        # wordfreq counts pieces of other words too, such as the `th` of `4th`.
        unseen, leeway = (0.1, 1) if len(key) == 2 else (0.5, 4)
        rate = (evidence.spellings(key)[form] + unseen) / (evidence.human.total + evidence.sampled.total)
        return min(frequency, leeway * rate)
    return frequency


def _plural_acronyms(words: dict[str, Entry], evidence: Evidence, slips: Slips) -> Iterator[tuple[str, Entry]]:
    for key, entry in words.items():
        plural = key + "s"
        frequency = min(evidence.frequencies.get(plural, 0), entry.frequency)
        is_free = plural not in evidence.misspellings and (plural not in words or words[plural].is_guess)
        is_acronym = entry.form.isupper() and len(key) > 2 and not entry.is_guess
        if is_acronym and is_free and slips.likely(plural) < _MOST_FOR_A_NAME * frequency:
            yield plural, Entry(entry.form + "s", frequency, entry.trust)


def _possessives(words: dict[str, Entry], evidence: Evidence) -> Iterator[tuple[str, Entry]]:
    for key, frequency in evidence.frequencies.items():
        if key.endswith("'s") and frequency >= _RAREST_POSSESSIVE and key in evidence.listed and key not in words:
            owner = words.get(key[:-2])
            if owner and len(key) > 4:
                yield key, Entry(owner.form + "'s", frequency, owner.trust)
