"""Several words at once, when they are very likely."""

from collections.abc import Callable
from itertools import islice

from keyboard_app.prediction.context import CONTEXT_CHARACTERS, Context
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.ranking import spell
from keyboard_app.prediction.set_phrases import usual_rest
from keyboard_app.text.cursor import in_address
from keyboard_app.text.joined import is_own_word
from keyboard_app.text.words import PAUSE, fold

_THRESHOLD = 0.75
_MAX_WORDS = 5
_MAX_SET_WORDS = 12


def likely_phrase(predictor: Predictor, text: str, wanted: Callable[[], bool], composing: int | None = None) -> str:
    """The rest of this word and at least one more, while all of them together stay above the threshold."""
    language = predictor.language
    if language.composes and language.typed(text, composing):
        return ""
    if not language.composes and (phrase := _set_phrase(predictor, text)):
        return phrase
    chance = 1.0
    added: list[str] = []
    while len(added) < _MAX_WORDS and wanted():
        mixture, candidates = predictor.candidates(text + "".join(added), 1, composing=0)
        if not candidates or (id_ := candidates[0].id_) is None:
            break
        best = candidates[0].suggestion
        # Before a word is begun, the sentence may also end or pause, which a share among words leaves out.
        chance *= best.probability if best.replaces else mixture.probabilities.item(id_)
        if chance < _THRESHOLD or not best.text.startswith(best.replaces) or mixture.is_sensitive(id_):
            break
        if not added and (in_address(text) or not (best.replaces or text[-1:].isspace() or not language.space)):
            break
        added.append(best.text[len(best.replaces) :] + language.space)
    return "".join(added).removesuffix(language.space) if len(added) > 1 else ""


def _set_phrase(predictor: Predictor, text: str) -> str:
    """The rest of a sentence that the writer keeps writing, up to a gap or a word that may not be offered."""
    typed = predictor.language.typed(text)
    line = before = text[: len(text) - len(typed)]
    if not before[-1:].isspace():
        return ""
    words = 0
    with predictor.lock:
        context = Context.of(before[-CONTEXT_CHARACTERS:], predictor.language)
        for key in islice(usual_rest(predictor.personal().counts, context.own_keys, fold(typed)), _MAX_SET_WORDS):
            if key == PAUSE and words:
                line = f"{line[:-1]}, "
                continue
            mixture = predictor.mixture(line, neural=False)
            id_ = mixture.lexicon.id(key) if is_own_word(key) else None
            if id_ is None or not mixture.probabilities[id_] or mixture.withholds(id_):
                break
            line += spell(mixture, (id_,), "" if words else typed) + " "
            words += 1
    return line[len(text) :].rstrip(", ") if words > 1 and line.startswith(text) else ""
