"""From raw text to a model."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import count

import numpy as np

from keyboard_app.errors import ModelError
from keyboard_app.models.kneser_ney import estimate
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import MAX_ORDER, Integers
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.progress import Progress, quietly, stage
from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import END, START, fold, tokenize

_READING_SHARE = 0.7
_SENTENCES_PER_REPORT = 2000


def train(
    texts: Iterable[str], order: int = 3, progress: Progress = quietly, spaced: Callable[[str], str] = str
) -> NgramModel:
    """A modified Kneser-Ney model of some texts. `spaced` puts spaces between the words of a sentence that has none."""
    sentences = [sentence for text in texts for sentence in split_sentences(text)]

    def tokenized() -> Iterable[list[str]]:
        for done, sentence in enumerate(sentences):
            if done % _SENTENCES_PER_REPORT == 0:
                progress(_READING_SHARE * done / len(sentences))
            yield tokenize(spaced(sentence))

    return train_on_tokens(tokenized(), order, stage(progress, _READING_SHARE, 1))


def train_on_tokens(sentences: Iterable[Sequence[str]], order: int = 3, progress: Progress = quietly) -> NgramModel:
    """The same, from sentences that are already split into tokens, with their case kept."""
    if not 1 <= order <= MAX_ORDER:
        raise ModelError(f"The order must be from 1 to {MAX_ORDER}, not {order}.")
    vocabulary, text = encode(sentences)
    if not vocabulary.is_word.any():
        raise ModelError("There are no words to train on.")
    return estimate(vocabulary, text, order, progress)


def encode(sentences: Iterable[Sequence[str]]) -> tuple[Vocabulary, Integers]:
    """The vocabulary of some sentences, and their ids in one array."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    text, telling = array("i"), array("i")
    for tokens in filter(None, sentences):
        numbered = [numbers[token] for token in (START, *tokens, END)]
        text.extend(numbered)
        # Neither a sentence's first word nor a shouted sentence tells how a word is usually written.
        if not all(token.isupper() for token in tokens if token.isalpha()):
            telling.extend(numbered[2:])
    spellings = list(numbers)
    uses = np.bincount(telling, minlength=len(spellings))
    vocabulary = Vocabulary.of(
        spellings[number] if uses[number] else _likely_form(spellings[number])
        for number in np.argsort(-uses, kind="stable")
    )
    ids = np.array([vocabulary.id_or_unknown(fold(spelling)) for spelling in spellings], np.int32)
    return vocabulary, ids[np.asarray(text)]


def _likely_form(spelling: str) -> str:
    """How a word that was only seen where capitals are expected would be written elsewhere."""
    if spelling.partition("'")[0] == "I":
        return spelling.capitalize()
    is_ordinary = spelling in (spelling.capitalize(), spelling.upper())
    return fold(spelling) if is_ordinary else spelling
