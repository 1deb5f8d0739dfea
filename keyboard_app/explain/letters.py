"""The chance that each letter comes next."""

from string import ascii_lowercase

from keyboard_app.prediction.forecast import total
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.text.cursor import word_before
from keyboard_app.text.words import fold


def next_letters(predictor: Predictor, text: str) -> dict[str, float]:
    """Shares among the words that fit what has been typed. A space stands for the word ending here."""
    typed = fold(word_before(text))
    forecast = predictor.candidates(text, 0, quick=True)[0]

    def chance(prefix: str) -> float:
        return sum(total(forecast.probabilities[span]) for span in forecast.lexicon.spans(prefix))

    whole, slot = chance(typed), forecast.lexicon.slot(typed)
    chances = {letter: chance(typed + letter) for letter in ascii_lowercase + "'"}
    chances[" "] = 0.0 if slot is None else forecast.probabilities.item(slot)
    return {letter: value / whole for letter, value in chances.items() if value > 0}
