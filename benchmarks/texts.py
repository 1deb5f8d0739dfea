"""Text to time things on. Nothing is trained or tuned on it."""

import numpy as np

from keyboard_app.languages.language import language_of

LETTER = """Dear Ms Okafor,
Thank you for showing us round the workshop last week. We talked about it all the way home, and we have \
decided to go ahead with the kitchen table, if you still have the time to make it before the summer.
Could you let me know how much you would need as a deposit? I can send it on Friday. We would prefer the darker \
oak, but we are happy to take your advice, since you know far more about it than we do.
One more thing: the door to our flat is rather narrow, so the legs may have to come off. Would that be a problem? \
I will measure it again this evening and send you the numbers.
Best wishes, and thanks again for your help.
"""


def random_text(words: int, seed: int = 0) -> str:
    """Words drawn by their frequency, one in a hundred invented. Few phrases repeat, which is the hard case."""
    model = language_of("en").load("ngram").ngrams
    generator = np.random.default_rng(seed)
    weights = model.lowered(1).distribution([]).astype(float) * model.vocabulary.is_word
    drawn = np.array(model.vocabulary.forms, object)[generator.choice(len(weights), words, p=weights / weights.sum())]
    letters = generator.integers(ord("a"), ord("z") + 1, (len(drawn[::100]), 8), np.uint8)
    drawn[::100] = [bytes(row).decode() for row in letters]
    drawn[11::12] += "."
    drawn[59::60] += "\n"
    return " ".join(drawn.tolist()).replace("\n ", "\n")
