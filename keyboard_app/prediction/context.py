"""What the text before a word says about that word."""

from typing import NamedTuple

import regex

from keyboard_app.languages.language import Language
from keyboard_app.personal.habits import Lead, lead_after
from keyboard_app.text.case import is_shouted
from keyboard_app.text.joined import may_differ, own_tokens
from keyboard_app.text.sentences import last_sentence_start
from keyboard_app.text.words import MASK, START, UNKNOWN, is_word, tokenize

_LEAD_CHARACTERS = 64
_SENTENCE_CHARACTERS = 500
_EARLIER_CHARACTERS = 2500
CONTEXT_CHARACTERS = _SENTENCE_CHARACTERS + _EARLIER_CHARACTERS
"""Text further back than this has no effect on suggestions."""

_PLAIN_END = regex.compile(r"(?r)^|\n|(?<!\.\.|…|[!?][\"'”’])\s")
_OPENING = regex.compile(r"\s*(?:[-*•] +)?[\"'“‘«(\[]*")


class Context(NamedTuple):
    earlier: str
    """What comes before this sentence. It stays the same while the sentence grows."""
    sentence: str
    keys: list[str]
    """The tokens of the sentence, from `START` on."""
    starts_sentence: bool
    shouting: bool
    own: list[str] | None = None
    """Set where `own_keys` may differ from `keys`."""

    @property
    def own_keys(self) -> list[str]:
        """The tokens as the personal and the cache model count them: with joined words whole, and with emoji.

        Before a sentence's first word, they are the lead from the sentence before, if it gives one.
        """
        return self.own or self.keys

    @property
    def text(self) -> str:
        return self.earlier + self.sentence

    @property
    def is_plain_start(self) -> bool:
        """Whether a small letter here is only a spared Shift: not so in `notes.t`, `@a`, `well... s` or `"Why?" h`."""
        return bool(_OPENING.fullmatch(self.sentence) and _PLAIN_END.match(self.earlier))

    @classmethod
    def of(cls, text: str, language: Language) -> "Context":
        # The space lets an end mark right before the cursor end its sentence.
        start = last_sentence_start(text + " ", max(0, len(text) - _SENTENCE_CHARACTERS))
        earlier = text[max(0, start - _EARLIER_CHARACTERS) : start]
        if start >= _EARLIER_CHARACTERS:
            earlier = MASK + earlier  # Its first word may be cut short.
        _, masked, visible = language.spaced(text[start:]).rpartition(MASK)
        tokens = tokenize(visible)
        keys = [UNKNOWN if masked else START, *map(str.lower, tokens)]
        words = [token for token in tokens[-6:] if len(token) > 1 and is_word(token)]
        own = [keys[0], *map(str.lower, own_tokens(visible))] if may_differ(visible) else None
        if earlier and (own or keys) == [START] and (lead := _lead(earlier + visible, language)):
            own = [*lead]
        return cls(earlier, text[start:], keys, keys == [START], is_shouted(words[-3:]), own)


def _lead(text: str, language: Language) -> Lead | None:
    end = len(text.rstrip())
    written = text[last_sentence_start(text[: end - 1], max(0, end - _LEAD_CHARACTERS)) :]
    return lead_after(written, [*map(str.lower, own_tokens(language.spaced(written).rpartition(MASK)[2]))])
