"""What proofreading costs a typist in the real window, and how soon its underlines come."""

import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.measure import report, seconds, spread
from benchmarks.stalls import watch
from benchmarks.texts import LETTER, random_text
from benchmarks.window import Typist
from keyboard_app.gui.options import Options
from keyboard_app.gui.startup.launch import start_application

_WORDS = ["we ", "recieve ", "the ", "table ", "tommorow, ", "if ", "that ", "suits, "]
"""The sentence never ends, so its misspellings are not learned."""
_CLEAN = "We will see you at the house on the hill on Friday.\n"
_PAUSES_MS = range(305, 385, 10)
"""Between words. The next key then comes at about the time of a check, which is the hard case."""


def run() -> None:
    start_application()
    with tempfile.TemporaryDirectory() as folder:
        typist = Typist(Options(Path(folder, "data")))
        long, path = random_text(200_000), Path(folder, "text.txt")
        paragraph = long[:100_000].replace("\n", " ")
        for name, text in (("a letter", LETTER), ("1 MB", long), ("a paragraph of 100,000", paragraph)):
            _open(typist, path, f"{text} I recieve it. ")
            _compare(typist, name)
        _open(typist, path, f"I recieve it.\n{_CLEAN * 20_000}")
        page = typist.window.write
        for name in ("find the next doubtful word past 1 MB", "and again"):
            page.editor.select((1, 0), (1, 0))
            watch(typist, name, page.proofreading.next.trigger, lambda: page.editor.textCursor().hasSelection())
        typist.window.close_without_asking()


def _open(typist: Typist, path: Path, text: str) -> None:
    page = typist.window.write
    page.wipe()
    path.write_text(text)
    page.document.open_file(path)
    typist.until(lambda: page.document.path == path)


def _compare(typist: Typist, name: str) -> None:
    """On and off take turns, so that whatever else the machine does falls on both."""
    page, times = typist.window.write, {True: [], False: []}
    QTest.keyClick(page.editor, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    waited = seconds(partial(typist.until, page.proofreading.underlines.shown))
    report(f"proofreading {name}: jump to first underline", f"{waited:.2f} s")
    for is_on in (False, True) * 4:
        typist.window.settings.proofread = is_on
        page.proofreading.refresh()
        typist.rest(600)
        for word, pause in zip(_WORDS, _PAUSES_MS, strict=True):
            times[is_on] += typist.type(word)
            typist.rest(pause)
    for is_on, each in times.items():
        report(f"proofreading {name}: key to bar, {'on' if is_on else 'off'}", spread(each))
