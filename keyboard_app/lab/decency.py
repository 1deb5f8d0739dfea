"""Keeping obscenities and sensitive words out of what the Lab shows and writes."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache

from keyboard_app.lab.corpus import END_MARKS, is_chinese, simplified, tokens
from keyboard_app.languages.language import language_of
from keyboard_app.prediction.phrase_rules import WINDOW
from keyboard_app.prediction.sensitive import lists_of
from keyboard_app.text.sentences import sentence_spans


class Censor:
    """Judges pieces of one text, such as `“Well,`, by those before them."""

    def __init__(self, text: str) -> None:
        codes = ("en", "zh") if not text.isascii() and is_chinese(text) else ("en",)
        self._lists = [lists_of(language_of(code)) for code in codes]
        self._keys = lru_cache(maxsize=100_000)(lambda piece: tokens(simplified(piece)))

    def allows(self, pieces: Iterable[str], before: Sequence[str] = ()) -> bool:
        keys = self._sentence(before)
        for piece in pieces:
            for key in self._keys(piece):
                if any(lists.objects_to(key, keys) for lists in self._lists):
                    return False
                keys.append(key)
        return True

    def situation(self, before: Sequence[str]) -> Hashable:
        """It is the same wherever the same words may come next."""
        keys = self._sentence(before)
        return tuple((lists.rules.after(keys), *(start for start, _ in lists.begun(keys))) for lists in self._lists)

    def _sentence(self, pieces: Sequence[str]) -> list[str]:
        keys: list[str] = []
        for piece in pieces[-WINDOW:]:
            keys = [] if piece.endswith(END_MARKS) else [*keys, *self._keys(piece)]
        return keys


def decent(text: str) -> str:
    """A text without the sentences that have such a word. Its lines stay apart."""
    censor, kept = Censor(text), [""]
    for start, end in sentence_spans(text):
        if censor.allows(text[start:end].split()):
            kept.append(text[start:end])
        elif text[start:end].endswith("\n") and kept[-1] and not kept[-1].endswith("\n"):
            kept[-1] = kept[-1].rstrip() + "\n"
    return "".join(kept)
