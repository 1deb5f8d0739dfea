"""A lesson's text as documents, sentences and tokens."""

from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from keyboard_app.errors import LabError, message
from keyboard_app.languages.language import language_of
from keyboard_app.paths import RESOURCES
from keyboard_app.text.sentences import last_sentence_start, split_sentences, unwrap
from keyboard_app.text.words import RUN, fold

FOLDER = RESOURCES / "lab"
MAX_CHARACTERS = 5_000_000
END_MARKS = tuple(".!?。！？")

Sentence = tuple[str, ...]
Sentences = tuple[Sentence, ...]

_HAN = regex.compile(r"(\p{Han}+)")
_TOKEN = regex.compile(rf"\p{{Han}}+|{RUN.pattern}")
_TITLE = regex.compile(r"^=== (.*) ===$", regex.MULTILINE)


class TitledText(NamedTuple):
    title: str
    text: str


def documents(text: str) -> list[TitledText]:
    """A line such as `=== Title ===` starts a new one."""
    parts = ["", *_TITLE.split(text)]
    return [TitledText(title, body) for title, body in zip(parts[::2], parts[1::2], strict=True) if body.strip()]


def join_documents(parts: list[TitledText]) -> str:
    return "\n".join(f"=== {title} ===\n{text.strip()}\n" for title, text in parts) if parts[1:] else parts[0].text


def bundled(name: str) -> str:
    return (FOLDER / "texts" / f"{name}.txt").read_text("utf-8")


def opening(name: str, most: int) -> str:
    """As many of a bundled text's sentences as fit in `most` characters."""
    text = bundled(name)
    return text if len(text) <= most else text[: last_sentence_start(text[:most]) or most]


def example(name: str, language: str) -> str:
    if name == "long":
        return bundled("chinese" if language == "zh" else "alice")
    return (FOLDER / "examples" / language / f"{name}.txt").read_text("utf-8")


def is_chinese(text: str) -> bool:
    return _HAN.search(text) is not None


def language_code(text: str) -> str:
    """Judged by how the text begins."""
    return "zh" if is_chinese(text[:5000]) else "en"


def check_size(text: str, limit: int = MAX_CHARACTERS) -> None:
    if len(text) > limit:
        raise LabError(
            message(
                "This text is too big for this lesson: it has {length:,} characters, and the limit is {limit:,}.",
                length=len(text),
                limit=limit,
            )
        )


def tokens(text: str, characters: bool = False) -> Sentence:
    """Words and numbers in lower case. Chinese is split into words, or into `characters`."""
    return tuple(_TOKEN.findall(fold(_spaced(text, characters))))


def pieces(text: str, characters: bool = False) -> Sentence:
    """What stands between spaces, with its case and punctuation."""
    return tuple(_spaced(text, characters).split())


def join(words: Sentence | list[str]) -> str:
    """Words as running text: Chinese takes no spaces."""
    return regex.sub(
        r" (?=[\p{Han}\u3000-\u303f\uff00-\uff20])|(?<=[\p{Han}\u3000-\u303f\uff00-\uff20]) ", "", " ".join(words)
    )


@lru_cache(maxsize=2)
def read(text: str, characters: bool = False) -> Sentences:
    check_size(text)
    found = (
        tokens(sentence, characters) for each in documents(text) for sentence in split_sentences(unwrap(each.text))
    )
    sentences = tuple(filter(None, found))
    if sum(map(len, sentences[:2])) < 2:
        raise LabError("There is too little to count. Write a few sentences, or choose a text.")
    return sentences


def simplified(text: str) -> str:
    return text if text.isascii() else text.translate(_simplified())


def _spaced(text: str, characters: bool) -> str:
    if text.isascii():
        return text
    return _HAN.sub(lambda run: f" {' '.join(run[0] if characters else _words(run[0]))} ", text)


def _words(run: str) -> list[str]:
    """Traditional characters are cut where their simplified forms would be."""
    ends = accumulate(map(len, language_of("zh").split(simplified(run))), initial=0)
    return [run[start:end] for start, end in pairwise(ends)]


@cache
def _simplified() -> dict[int, str]:
    return {ord(pair[0]): pair[1] for pair in (FOLDER / "simplified.txt").read_text("utf-8").split()}
