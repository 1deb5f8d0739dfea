"""A sensitive word is offered only for its full pinyin, and never first."""

from collections.abc import Iterable, Iterator

from keyboard_app.prediction.filter import SuggestionFilter
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.phrase_rules import WINDOW
from keyboard_app.prediction.pinyin.choices import Choice
from keyboard_app.prediction.pinyin.lattice import Path


def discreet(choices: Iterable[Choice], mixture: Mixture, filter_: SuggestionFilter) -> Iterator[Choice | None]:
    """The choices in order, but for a harmless one in front. If there is none, `None` takes its place."""
    waiting: list[Choice] | None = []
    for choice in choices:
        sensitive = _sensitive_steps(choice.path, mixture, filter_)
        if sensitive and (filter_.is_strict or not all(step.in_full for step in sensitive)):
            continue
        if waiting is None:
            yield choice
        elif sensitive:
            waiting.append(choice)
        else:
            yield from (choice, *waiting)
            waiting = None
    if waiting:
        yield from (None, *waiting)


def _sensitive_steps(path: Path, mixture: Mixture, filter_: SuggestionFilter) -> list[Path]:
    """The path up to each of its words that is sensitive where it stands."""
    steps = []
    while path.before and path.entry:
        steps.append((path.entry.word, path))
        path = path.before
    steps.reverse()
    context = mixture.context._replace(keys=mixture.context.keys[-WINDOW:])
    text, found = mixture.context.sentence[-WINDOW:], []
    whole = text + "".join(word for word, _ in steps)
    for word, step in steps:
        text += word
        if filter_.is_sensitive(word, mixture.personal, context) and not filter_.lists.excuses(whole, len(text) - 1):
            found.append(step)
        context.keys.append(word)
    return found
