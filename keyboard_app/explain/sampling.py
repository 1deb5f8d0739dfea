"""The model writing by itself."""

from random import Random

import numpy as np

from keyboard_app.models.temperature import tempered
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.ranking import spell
from keyboard_app.text.words import END, PAUSE, is_word

_CHOICES = 300


def next_piece(predictor: Predictor, text: str, temperature: float, generator: Random) -> str:
    """A word, a comma or a full stop to follow `text`, which ends between words. Temperature 0 takes the likeliest."""
    mixture = predictor.mixture(text)
    best = np.argsort(-mixture.probabilities)[:_CHOICES].tolist()
    with predictor.lock:
        ids = [id_ for id_ in best if mixture.probabilities[id_] and _may_write(predictor, mixture, id_)]
        pieces: list[int | str] = [*ids]
        weights = mixture.probabilities[ids].tolist()
        if is_word(mixture.context.keys[-1]):
            pieces += predictor.language.marks
            weights += [mixture.probability(PAUSE), mixture.probability(END)]
        if not any(weights):
            return ""
        (piece,) = generator.choices(pieces, tempered(weights, temperature))
        return piece if isinstance(piece, str) else spell(mixture, (piece,), "")


def _may_write(predictor: Predictor, mixture: Mixture, id_: int) -> bool:
    """The mixture has hidden only the sensitive words that the model knows."""
    if id_ < len(mixture.counted):
        return True
    key = mixture.lexicon.key(id_)
    return not (mixture.withholds(id_) or predictor.filter.is_sensitive(key, mixture.personal, mixture.context))
