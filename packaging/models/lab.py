"""Rebuilds the Lab's longer texts and its dictionaries: python packaging/models/lab.py. It needs micromamba."""

import hashlib
import json
import re
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from sources import HSK, OPENCC, POCKETSPHINX

from keyboard_app.lab.decency import decent
from keyboard_app.languages.language import language_of

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "lab"

_NLTK_DATA = "nltk_data=2022.05.27=ha770c72_0"
_NLTK_DATA_SHA256 = "d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e"
_BOOKS = {
    "alice": "carroll-alice",
    "persuasion": "austen-persuasion",
    "macbeth": "shakespeare-macbeth",
    "blake": "blake-poems",
    "genesis": "bible-kjv",
}
_VERSE = {"macbeth", "blake"}
_EUPHEMISM = re.compile(
    r"(?i)\b(?:(?:lay|lie|lien) (?:yesternight )?with|(?:went|go|came|come) in unto|knew (?:Eve|his wife|her again)"
    r"|defiled|(?:by their|seed of our) father)\b"
)
"""How Genesis speaks of sex."""
_MAX_CHARACTERS = 150_000
_PRONOUNCED_WORDS = 25_000


def books() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as root:
        fetch = ["micromamba", "create", "-qy", "-r", root, "-n", "data", "-c", "conda-forge", "--download-only"]
        subprocess.run([*fetch, "--no-deps", _NLTK_DATA], check=True)
        (archive,) = Path(root).rglob("nltk_data-*.tar.bz2")
        with archive.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != _NLTK_DATA_SHA256:
                raise SystemExit(f"{_NLTK_DATA} does not have the pinned checksum.")
        folder = next(Path(root).rglob("corpora/gutenberg"))
        return {name: _tidy(name, (folder / f"{book}.txt").read_text("latin-1")) for name, book in _BOOKS.items()}


def _tidy(name: str, text: str) -> str:
    """The start of a book, a paragraph a line, without its title, verse numbers and emphasis marks."""
    text = re.sub(r"\A\[.*\]|\b\d+:\d+ |[_*\x1a]", "", text)
    paragraphs = [each.strip().splitlines() for each in re.split(r"\n\s*\n", text) if each.strip()]
    joined = "\n".join(("\n" if name in _VERSE else " ").join(map(str.strip, lines)) for lines in paragraphs) + "\n"
    return joined[: joined.rindex("\n", 0, _MAX_CHARACTERS) + 1]


def fit_to_show(name: str, text: str) -> str:
    if name == "genesis":
        text = "".join(verse for verse in text.splitlines(keepends=True) if not _EUPHEMISM.search(verse))
    return decent(text)


def everyday_chinese() -> str:
    sentences = json.loads(HSK.read("hsk_sentences_audio/data/sentences.json"))
    return "".join(f"{each['chinese']}\n" for each in sentences)


def pronunciations() -> str:
    model = language_of("en").load("ngram").ngrams
    common = {model.vocabulary.keys[id_] for id_ in (-model.frequencies).argsort()[:_PRONOUNCED_WORDS]}
    sounds = defaultdict(list)
    for line in POCKETSPHINX.lines("pocketsphinx/model/en-us/cmudict-en-us.dict"):
        entry, _, phones = line.partition(" ")
        if (word := entry.partition("(")[0]) in common:
            sounds[word].append(phones)
    return "".join(f"{word}\t{phones}\n" for word in sorted(sounds) for phones in sounds[word])


def simplified_characters() -> str:
    pairs = (line.split() for line in OPENCC.lines("opencc/dictionary/TSCharacters.txt"))
    return "".join(f"{traditional}{simplified}\n" for traditional, simplified, *_ in pairs)


def main() -> None:
    files = {"pronunciations": pronunciations(), "simplified": simplified_characters()}
    files |= {
        f"texts/{name}": fit_to_show(name, text) for name, text in {"chinese": everyday_chinese(), **books()}.items()
    }
    for name, text in files.items():
        (FOLDER / f"{name}.txt").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
