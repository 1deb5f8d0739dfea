"""The personal model as a list that its owner can read."""

from collections.abc import Callable
from typing import NamedTuple

from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.personal.profile import Kind, Profile
from keyboard_app.text.case import capitalize
from keyboard_app.text.terms import is_entry
from keyboard_app.text.words import fold


class Entry(NamedTuple):
    key: str
    text: str
    uses: int
    kind: Kind | None = None
    """None for a word that was simply learned."""
    stands_for: str = ""


def matching(entries: list[Entry], search: str, keys: Callable[[str], str], kind: Kind | None = None) -> list[Entry]:
    """`keys` gives the letters that type a word, so that pinyin finds Chinese."""
    search = fold(search.strip())

    def fits(entry: Entry) -> bool:
        return search in entry.key or search in fold(entry.stands_for) or keys(entry.key).startswith(search)

    return [each for each in entries if (kind is None or each.kind is kind) and fits(each)]


def entries(profile: Profile, vocabularies: list[Vocabulary]) -> list[Entry]:
    """The most used first, and otherwise in alphabetical order."""
    words: dict[str, Entry] = {}
    for counts in profile.counts.values():
        spellings = counts.spellings()
        used = counts.after()
        for id_, uses in zip(used.keys.tolist(), used.counts.tolist(), strict=True):
            if is_entry(key := counts.words[id_]):
                text = spellings.get(key) or _usual_form(key, vocabularies)
                words[key] = Entry(key, text, uses + (words[key].uses if key in words else 0))
    for kind in (Kind.ADDED, Kind.FORGOTTEN):
        for key, text in profile.ruled(kind).items():
            words[key] = Entry(key, text, words[key].uses if key in words else 0, kind)
    shortcuts = [Entry(key, key, 0, Kind.SHORTCUT, text) for key, text in profile.ruled(Kind.SHORTCUT).items()]
    return sorted(sorted([*words.values(), *shortcuts], key=lambda entry: entry.key), key=lambda entry: -entry.uses)


def _usual_form(key: str, vocabularies: list[Vocabulary]) -> str:
    """For a word that has only opened sentences. A new one is most often a name, and a joined one follows its parts."""
    if "-" in key:
        return "-".join(_usual_form(part, vocabularies) for part in key.split("-"))
    forms = (each.forms[id_] for each in vocabularies if (id_ := each.id(key)) is not None)
    return next(forms, None) or capitalize(key)
