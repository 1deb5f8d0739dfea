"""Each command from a cold process, with its peak memory. Those that read a file get a usual one and a large one."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import report, seconds
from benchmarks.texts import random_text
from keyboard_app.models.neural import release

# Linux counts a parent's memory in its child's peak, so the child reports its own.
_MAIN = """
import sys
from keyboard_app.cli import main
status = main()
from benchmarks.measure import peak_memory
print(peak_memory(), file=sys.stderr)
sys.exit(status)
"""


def time_command(*arguments: object, runs: int = 1) -> str:
    memory = []

    def run_once() -> None:
        command = [sys.executable, "-c", _MAIN, *map(str, arguments)]
        memory.append(subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()[-1])

    return f"{sorted(seconds(run_once) for _ in range(runs))[runs // 2]:.2f} s, {memory[-1]}"


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        data = ("--data-dir", folder / "data")
        for arguments in (
            ("suggest", "See you tom"),
            ("suggest", "See you tommor"),
            ("suggest", "wojintianhenmang", "--language", "zh"),
            ("explain", "See you tom"),
            ("score", "I saw a van."),
        ):
            report(f"keyboard-app {' '.join(arguments)}", time_command(*data, *arguments, runs=7))
        if release.is_installed():
            report("keyboard-app suggest --model neural", time_command(*data, "suggest", "See", "--model", "neural"))
        for words in (20_000, 200_000):
            text, short, export = folder / "text.txt", folder / "short.txt", folder / "words.jsonl"
            text.write_text(random_text(words, words))
            short.write_text(random_text(words // 10, words))
            for arguments in (
                ("evaluate", short),
                ("proofread", text),
                ("learn", text),
                ("suggest", "See you tom"),
                ("words",),
                ("export", export),
                ("erase", "--yes"),
                ("import", export),
                ("train", text, "-o", folder / "own.model"),
                ("ngrams", text),
                ("generate", text),
            ):
                size = words // 10 if arguments[0] == "evaluate" else words
                runs = 7 if arguments[0] == "suggest" else 1
                report(f"keyboard-app {arguments[0]}, {size:,} words", time_command(*data, *arguments, runs=runs))
