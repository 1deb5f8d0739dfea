"""Rebuilds a language's resources from the pinned sources: python packaging/models/build.py [en] [zh]"""

import sys
from pathlib import Path

from blocked import blocked_words
from chinese import build_chinese
from compounds import compounds
from corpora import word_frequencies
from emojis import emoji_by_name
from english import english_model
from glossary import Evidence, plain_words
from lexicon import dictionary
from tail import model_vocabulary, rare_lines
from variants import spelling_pairs

from keyboard_app.languages.language import language_of
from keyboard_app.models.files import save_model
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import fold

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def build_english(folder: Path) -> NgramModel:
    """Write the word lists, and return the model."""
    blocked = blocked_words([*word_frequencies(), *map(fold, dictionary())])
    (folder / "blocked.txt").write_text("\n".join(blocked) + "\n", "utf-8", newline="\n")
    return english_model(*build_english_lists(folder))


def build_english_lists(folder: Path) -> tuple[Vocabulary, dict[str, float]]:
    """Write the lists that lie beside the model. Return the model's vocabulary, and the frequencies of all words."""
    evidence, pairs = Evidence(), spelling_pairs()
    words = plain_words(evidence)
    vocabulary = model_vocabulary(words, pairs)
    rare = rare_lines(words | compounds(evidence, words), vocabulary, pairs)
    known = {*vocabulary.keys, *(fold(line.split()[0]) for line in rare)}
    lists = {
        "rare.txt": rare,
        "variants.txt": [" ".join(pair) for pair in pairs if known.issuperset(pair)],
        "emoji.txt": [f"{name}\t{emoji}" for name, emoji in emoji_by_name().items()],
    }
    for name, lines in lists.items():
        (folder / name).write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    return vocabulary, {key: entry.frequency for key, entry in words.items()}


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
