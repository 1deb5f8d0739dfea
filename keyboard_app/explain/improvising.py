"""The model writing by itself."""

from random import Random

import numpy as np

from keyboard_app.models.temperature import tempered
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.ranking import spell
from keyboard_app.text.words import END, PAUSE, is_word

_CHOICES = 300


def next_piece(predictor: Predictor, text: str, temperature: float, generator: Random) -> str:
    """A word, a comma or a full stop to follow `text`, which ends between words. Temperature 0 takes the likeliest."""
    forecast = predictor.forecast(text)
    best = np.argsort(-forecast.probabilities)[:_CHOICES].tolist()
    with predictor.memory.lock:
        slots = [slot for slot in best if forecast.probabilities[slot] and not forecast.withholds(slot)]
        pieces: list[int | str] = [*slots]
        weights = forecast.probabilities[slots].tolist()
        if is_word(forecast.context.keys[-1]):
            pieces += predictor.language.marks
            weights += [forecast.probability(PAUSE), forecast.probability(END)]
        if not any(weights):
            return ""
        (piece,) = generator.choices(pieces, tempered(weights, temperature))
        return piece if isinstance(piece, str) else spell(forecast, (piece,), "")
