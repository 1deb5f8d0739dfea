"""Rebuilds resources/en/ from the pinned sources: python packaging/models/build.py"""

from pathlib import Path

from blocked import blocked_words
from corpora import word_frequencies
from english import english_model
from lexicon import dictionary

from keyboard_app.models.files import save_model
from keyboard_app.text.words import fold

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "en"


def main() -> None:
    print("Listing the blocked words", flush=True)
    blocked = blocked_words([*word_frequencies(), *map(fold, dictionary())])
    (FOLDER / "blocked.txt").write_text("\n".join(blocked) + "\n", "utf-8", newline="\n")
    print("Building the model", flush=True)
    model, path = english_model(), FOLDER / "english.model"
    save_model(model, path)
    sizes = " + ".join(f"{len(table):,}" for table in model.tables)
    print(f"{path.name}: {sizes} n-grams, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
