"""What commands share: opening the keyboard, and showing results and progress."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from keyboard_app.files.text import Decoding
from keyboard_app.keyboard import Keyboard
from keyboard_app.progress import Progress


def open_keyboard(options: Namespace) -> Keyboard:
    keyboard = Keyboard.open(
        options.data_dir,
        options.model or "ngram",
        options.language or "en",
        guest=options.guest,
        spelling=options.spelling,
        on_notice=lambda notice: print(f"keyboard-app: {notice}", file=sys.stderr),
    )
    keyboard.filtered = options.filtered
    return keyboard


def decoding(options: Namespace) -> Decoding:
    return Decoding(options.encoding, tell_of_guess)


def writing_in(path: Path, options: Namespace) -> str:
    from keyboard_app.files.prose import read_writing  # `suggest` need not wait for the readers.

    return read_writing(path, decoding(options), options.sender)


def tell_of_guess(path: Path | str, encoding: str) -> None:
    print(f"keyboard-app: {path} was read as {encoding}, which is a guess. --encoding names another.", file=sys.stderr)


def show(options: Namespace, result: object, lines: Iterable[str]) -> None:
    for line in [json.dumps(result, ensure_ascii=False)] if options.json else lines:
        print(line)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shown on a terminal only, once the work has taken half a second."""
    from keyboard_app.terminal_bar import TerminalBar

    layout = "{desc} {percentage:3.0f}% |{bar}| {remaining} left"
    with TerminalBar(
        desc=label, total=1000, bar_format=layout, delay=0.5, leave=False, disable=None, dynamic_ncols=True
    ) as bar:

        def progress(done: float) -> None:
            bar.update(int(1000 * done) - bar.n)

        yield progress
