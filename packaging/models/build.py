"""Rebuilds a language's resources from the pinned sources: python packaging/models/build.py [en] [zh]"""

import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from blocked import blocked_words
from chinese import build_chinese
from compounds import compounds
from confusions import confusion_lines
from corpora import word_frequencies
from emojis import emoji_by_name
from english import english_model
from glossary import Evidence, plain_words
from letters import letter_model
from lexicon import dictionary
from pronunciation import sound_lines, spelling_lines
from tail import model_vocabulary, rare_lines
from variants import spelling_pairs, variant_lines

from keyboard_app.languages.english.sounds import Sounds
from keyboard_app.languages.language import language_of
from keyboard_app.models.files import save_model
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import fold

RESOURCES = Path(__file__).resolve().parents[2] / "resources"

_PRONOUNCED_WORDS = 20_000


def build_english(folder: Path) -> NgramModel:
    """Write the word lists, and return the model."""
    _write(folder / "blocked.txt", blocked_words([*word_frequencies(), *map(fold, dictionary())]))
    model = english_model(*build_english_lists(folder))
    build_speller(folder, model)
    return model


def build_english_lists(folder: Path) -> tuple[Vocabulary, dict[str, float]]:
    """Write the lists that lie beside the model. Return the model's vocabulary, and the frequencies of all words."""
    evidence, pairs = Evidence(), spelling_pairs()
    words = plain_words(evidence)
    vocabulary = model_vocabulary(words, pairs)
    rare = rare_lines(words | compounds(evidence, words), vocabulary, pairs)
    known = {*vocabulary.keys, *(fold(line.split()[0]) for line in rare)}
    _write(folder / "rare.txt", rare)
    _write(folder / "variants.txt", variant_lines(known))
    _write(folder / "emoji.txt", (f"{name}\t{emoji}" for name, emoji in emoji_by_name().items()))
    return vocabulary, {key: entry.frequency for key, entry in words.items()}


def build_speller(folder: Path, model: NgramModel) -> None:
    by_frequency = np.argsort(-model.frequencies * model.vocabulary.is_word, kind="stable").tolist()
    commonest = [key for id_ in by_frequency if (key := model.vocabulary.keys[id_]).isascii()][:_PRONOUNCED_WORDS]
    _write(folder / "sounds.txt", sound_lines(commonest))
    _write(folder / "spellings.txt", spelling_lines(commonest[: _PRONOUNCED_WORDS // 2]))
    _write(folder / "confusions.txt", confusion_lines(model, Sounds(folder)))
    rare = (folder / "rare.txt").read_text("utf-8").split()[::2]
    save_model(letter_model([*rare, *model.vocabulary.forms]), folder / "letters.model")


def _write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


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
