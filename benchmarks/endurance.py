"""100,000 keys in one sitting."""

import tempfile
from pathlib import Path

from benchmarks.measure import peak_memory, report, spread
from benchmarks.texts import random_text
from benchmarks.window import Typist
from keyboard_app.gui.options import Options
from keyboard_app.gui.startup.launch import start_application

_KEYS = 100_000
_PARTS = 4


def run() -> None:
    start_application()
    text = random_text(_KEYS // 4).encode("ascii", "ignore").decode()
    with tempfile.TemporaryDirectory() as folder:
        typist = Typist(Options(Path(folder)))
        for end in range(_KEYS // _PARTS, _KEYS + 1, _KEYS // _PARTS):
            times = typist.type(text[end - _KEYS // _PARTS : end], pause=0)
            report(f"window: up to key {end:,}", f"{spread(times)}, {peak_memory()}")
        typist.window.close_without_asking()
