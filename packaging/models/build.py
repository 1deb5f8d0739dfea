"""Rebuilds a language's resources from the pinned sources: python packaging/models/build.py [en] [zh]"""

import sys
from pathlib import Path

from blocked import blocked_words
from chinese import build_chinese
from corpora import word_frequencies
from english import english_model
from lexicon import dictionary

from keyboard_app.languages.language import language_of
from keyboard_app.models.files import save_model
from keyboard_app.models.ngram import NgramModel
from keyboard_app.text.words import fold

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def build_english(folder: Path) -> NgramModel:
    """Write the blocked words, and return the model."""
    blocked = blocked_words([*word_frequencies(), *map(fold, dictionary())])
    (folder / "blocked.txt").write_text("\n".join(blocked) + "\n", "utf-8", newline="\n")
    return english_model()


RECIPES = {"en": build_english, "zh": build_chinese}


def main() -> None:
    for language in map(language_of, sys.argv[1:] or RECIPES):
        path = RESOURCES / language.code / language.model_name
        print(f"Building {path.name}", flush=True)
        model = RECIPES[language.code](path.parent)
        save_model(model, path)
        sizes = " + ".join(f"{len(table):,}" for table in model.tables)
        print(f"{path.name}: {sizes} n-grams, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
