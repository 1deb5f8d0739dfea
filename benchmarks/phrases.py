"""How often a phrase is shown, and how often it is right: `python -m benchmarks.phrases FILE [MODEL]`."""

import sys
from pathlib import Path

from keyboard_app import Keyboard
from keyboard_app.files.text import read_text
from keyboard_app.text.cursor import word_after
from keyboard_app.text.words import RUN, fold


def count(keyboard: Keyboard, text: str) -> str:
    """Type each line, and look before every letter. A right phrase is taken."""
    words = shown = right = 0
    for line in text.splitlines():
        taken = 0
        for match in RUN.finditer(line):
            words += 1
            for place in range(max(taken, match.start()), match.end()):
                if phrase := keyboard.phrase(line[:place]):
                    shown += 1
                    end = place + len(phrase)
                    if fold(line[place:end]) == fold(phrase) and not word_after(line[end:]):
                        right += 1
                        taken = end
                        break
    return f"{shown} phrases shown in {words} words; {right / max(1, shown):.0%} of them right"


if __name__ == "__main__":
    with Keyboard.open(model=sys.argv[2] if sys.argv[2:] else "ngram", guest=True) as opened:
        print(count(opened, read_text(Path(sys.argv[1]))))
