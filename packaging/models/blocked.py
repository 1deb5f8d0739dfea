"""The English words that are never offered unasked."""

from collections.abc import Iterable

import regex
import sources
from lexicon import word_list

from keyboard_app.text.words import is_word

_SURELY_PROFANE = regex.compile(r"^  (\w+): 2,?$", regex.MULTILINE)
_NEVER_INNOCENT = regex.compile(
    r"fuck|^cunt|(?<!s)nigg(er|a(?!rd))|^(bull|dip|bat|ape|horse|dog)?shit(?!ake)|fagg?ot|asshole|bitch|whore"
)
_ENDINGS = ("s", "es", "'s", "z", "ed", "ing", "in")


def blocked_words(written: Iterable[str]) -> list[str]:
    """The listed words, and those of the `written` ones that are inflections or compounds of them."""
    harmless = set(word_list("harmless"))
    listed = {*_SURELY_PROFANE.findall(sources.CUSS.read("package/index.js").decode()), *word_list("offensive")}
    listed -= harmless
    inflected = {word + ending for word in listed for ending in _ENDINGS}
    found = {word for word in written if word in inflected or _NEVER_INNOCENT.search(word)}
    return sorted(filter(is_word, (listed | found) - harmless))
