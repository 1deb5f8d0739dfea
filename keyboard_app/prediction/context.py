"""What the text before a word says about that word."""

from typing import NamedTuple

from keyboard_app.text.case import is_shouted
from keyboard_app.text.sentences import sentence_spans
from keyboard_app.text.words import MASK, START, UNKNOWN, is_word, tokenize

CONTEXT_CHARACTERS = 3000
"""Text further back than this has no effect on suggestions."""


class Context(NamedTuple):
    text: str
    sentences: list[str]
    """The last one is the unfinished one."""
    keys: list[str]
    """The tokens of that sentence, from `START` on."""
    starts_sentence: bool
    shouting: bool

    @classmethod
    def of(cls, text: str) -> "Context":
        # The space lets an end mark right before the cursor end its sentence.
        spaced = text + " "
        sentences = [spaced[start:end] for start, end in sentence_spans(spaced)]
        _, masked, visible = sentences[-1].rpartition(MASK)
        tokens = tokenize(visible)
        words = [token for token in tokens[-6:] if len(token) > 1 and is_word(token)]
        keys = [UNKNOWN if masked else START, *map(str.lower, tokens)]
        return cls(text, sentences, keys, keys == [START], is_shouted(words[-3:]))
