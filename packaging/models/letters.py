"""What new words look like: an n-gram model whose tokens are letters."""

from collections.abc import Sequence

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.pruning import prune
from keyboard_app.models.training import train_on_tokens
from keyboard_app.text.words import fold

_LETTER_NGRAMS = 120_000


def letter_model(forms: Sequence[str]) -> NgramModel:
    """Each word counts once, as words that no list has are more like rare ones than like running text."""
    keys = (fold(form) for form in forms if form.isascii() and form.isalpha() and not form.isupper())
    return prune(train_on_tokens(map(list, keys), order=5), _LETTER_NGRAMS)
