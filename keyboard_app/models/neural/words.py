"""From the network's opinion of the next token to a probability for every word of the vocabulary."""

import threading
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from keyboard_app.errors import ModelError, message
from keyboard_app.models.neural import release
from keyboard_app.models.neural.network import Network
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.case import capitalize
from keyboard_app.text.sentences import sentence_spans
from keyboard_app.text.words import MASK

Probabilities = NDArray[np.float32]

_NGRAM_PULL = 0.2
_ODD_CASE = 0.03
_LOWER_CASE_START = 0.1

_FEWEST_CHARACTERS, _MOST_CHARACTERS = 900, 2000
_REMEMBERED = 16
_START_TOKEN = 0
_WORDS_AT_ONCE = 2000
_TINY = np.float32(1e-30)


class WordNetwork:
    """One pass of the network for each word. Any thread may call it."""

    ngram_weight = 0.12
    """The n-grams' own share of the blend."""

    def __init__(self, folder: Path, vocabulary: Vocabulary, priming: str) -> None:
        self._network = Network(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / release.TOKENIZER.name)).compile()
        self._priming = [_START_TOKEN, *self._encode(priming)]
        self._lone_space = self._encode(" ")
        self._is_word = vocabulary.is_word
        self._is_lower = np.array([form.islower() for form in vocabulary.forms])
        other_case = [capitalize(form) if form.islower() else form.lower() for form in vocabulary.forms]
        self._first_tokens = {
            space: [self._first_tokens_of(space, forms) for forms in (vocabulary.forms, other_case)]
            for space in (" ", "")
        }
        self._lock = threading.Lock()
        self._blends: dict[str, Probabilities] = {}
        self._network.logits(self._priming)

    @classmethod
    def load(cls, vocabulary: Vocabulary, priming: str) -> "WordNetwork":
        folder = release.folder()
        if not release.is_installed():
            raise ModelError(
                message(
                    "The neural model is not installed. `keyboard-app get-model` gets it ({size} MB).",
                    size=release.DOWNLOAD_MB,
                )
            )
        if not release.is_whole():
            raise ModelError(
                message(
                    "The neural model in {folder} is damaged. `keyboard-app get-model` gets it again.", folder=folder
                )
            )
        return cls(folder, vocabulary, priming)

    @staticmethod
    def window(text: str) -> str:
        """The last few hundred words. Where they start depends on the text alone, yet seldom moves as it grows.

        Moving the start means reading everything again, so it is the sentence with the least checksum in a range.
        """
        if len(text) <= _MOST_CHARACTERS:
            return text
        earliest, latest = len(text) - _MOST_CHARACTERS, len(text) - _FEWEST_CHARACTERS
        starts = [start for start, _ in sentence_spans(text) if earliest <= start <= latest]
        starts = starts or [at + 1 for at in range(earliest, latest) if text[at] == " "] or [earliest]
        return text[min(starts, key=lambda at: zlib.crc32(text[at : at + 64].encode(errors="replace"))) :]

    def has_read(self, text: str) -> bool:
        return text in self._blends

    def blend(self, text: str, starts_sentence: bool, counted: Probabilities) -> Probabilities:
        """The distribution of what follows `text`, given the n-grams' one. The caller must not change it."""
        if (known := self._blends.get(text)) is not None:
            return known
        with self._lock:
            tokens = self._token_probabilities(text)
            blend = self._spread(tokens, " " if text.endswith(" ") else "", starts_sentence, counted)
            self._blends = dict([*self._blends.items(), (text, blend)][-_REMEMBERED:])
        return blend

    def _token_probabilities(self, text: str) -> Probabilities:
        # The space before a word is part of that word's first token.
        own = self._encode(self.window(text).replace(MASK, "").rstrip(" "))
        try:
            logits = self._network.logits(self._priming + own[len(self._priming) - release.MAX_TOKENS :])
        except Exception as error:  # The runtime's errors share no base class, and must not quote the text.
            raise ModelError(message("The neural model failed ({cause}).", cause=type(error).__name__)) from None
        tokens: Probabilities = np.exp(logits - logits.max())
        tokens /= tokens.sum()
        tokens[self._lone_space] = 0  # It stands for a number, not for the few odd words that start with it.
        return tokens

    def _spread(
        self, tokens: Probabilities, space: str, starts_sentence: bool, counted: Probabilities
    ) -> Probabilities:
        """Words that start with the same token share its probability, in the n-grams' proportions."""
        words: Probabilities = counted * self._is_word
        if starts_sentence:
            lower = np.where(self._is_lower, np.float32(_LOWER_CASE_START), np.float32(1))
            upper = np.where(self._is_lower, np.float32(1), np.float32(_LOWER_CASE_START))
            claims: list[Probabilities] = [words * lower, words * upper]
        else:
            claims = [words, words * _ODD_CASE]
        spellings = list(zip(self._first_tokens[space], claims, strict=True))
        claimed = sum((np.bincount(first, claim, len(tokens)) for first, claim in spellings), start=np.float64(_TINY))
        rate = (tokens / claimed).astype(np.float32)
        opinion = np.add(*(rate[first] * claim for first, claim in spellings))
        word_mass = min(1.0, float(opinion.sum()))

        opinion *= ((words + _TINY) / (opinion + _TINY)) ** np.float32(_NGRAM_PULL)
        opinion *= word_mass / max(float(opinion.sum()), 1e-30)
        marks = counted - words
        opinion += marks * ((1 - word_mass) / float(marks.sum()))
        return np.asarray((1 - self.ngram_weight) * opinion + self.ngram_weight * counted, np.float32)

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.encode(errors="replace").decode(), encode_special_tokens=True).ids)

    def _first_tokens_of(self, space: str, forms: list[str]) -> NDArray[np.intp]:
        batches = (
            [space + form for form in forms[at : at + _WORDS_AT_ONCE]] for at in range(0, len(forms), _WORDS_AT_ONCE)
        )
        return np.array([each.ids[0] for batch in batches for each in self._tokenizer.encode_batch(batch)], np.intp)
