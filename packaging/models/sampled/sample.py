"""Samples sentences from SmolLM2 into sentences.txt.xz. docs/models.md gives the command and the format."""

import lzma
import random
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from smollm import SmolLM
from tokenizers import Tokenizer  # type: ignore[import-untyped]

MODEL, REVISION = "HuggingFaceTB/SmolLM2-360M", "f8027fd0eaeea54caa13c31d31b9fdc459c38b49"
FOLDER = Path(__file__).parent

_STYLES = ("work", "spoken", "work", "texting", "work", "spoken", "work")
_PROMPTS = 234
_EXAMPLES = 10
_SENTENCES_PER_PROMPT = 320
_MOST_PIECES = 20
_DRAWS = 16
_TEMPERATURE = 0.85
_LEAST_ODDS = 1e-4
_PROSE = re.compile(r" ?[A-Za-z]+|['’][a-z]*|[ \n\d,:$-]| -| \$|[.!?]+")
_ENDS = ".!?\n"

Draws = list[str]
"""What the model drew at one place. The sentence goes on from the first."""


class Sampler:
    def __init__(self) -> None:
        folder = Path(snapshot_download(MODEL, revision=REVISION, allow_patterns=["*.json", "model.safetensors"]))
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._pieces = [self._tokenizer.decode([token]) for token in range(self._tokenizer.get_vocab_size())]
        self._allowed = np.flatnonzero([bool(_PROSE.fullmatch(piece)) for piece in self._pieces])
        self._model = SmolLM(folder, self._allowed)
        self._random = np.random.default_rng(0)

    def sentences(self, prompt: str) -> list[list[Draws]]:
        """Sentences that begin alike share a row of the batch until they part."""
        sentences: list[list[Draws]] = [[] for _ in range(_SENTENCES_PER_PROMPT)]
        rows, logits = [sentences], self._model.logits(np.array(self._tokenizer.encode(prompt).ids))
        while True:
            branches = defaultdict(list)
            for parent, row in enumerate(rows):
                odds = np.exp((logits[parent] - logits[parent].max()) / _TEMPERATURE, dtype=np.float64)
                likely = np.flatnonzero(odds > _LEAST_ODDS)
                drawn = self._random.choice(likely, (len(row), _DRAWS), p=odds[likely] / odds[likely].sum())
                for sentence, tokens in zip(row, self._allowed[drawn].tolist(), strict=True):
                    sentence.append([self._pieces[token] for token in tokens])
                    if sentence[-1][0][0] not in _ENDS and len(sentence) < _MOST_PIECES:
                        branches[parent, tokens[0]].append(sentence)
            if not branches:
                return sentences
            parents, chosen = np.array(list(branches)).T
            rows, logits = list(branches.values()), self._model.logits(chosen, parents)


def prompts() -> Iterator[tuple[str, str]]:
    """Each style in turn, with one of its headings and a few of its examples."""
    chance = random.Random(0)
    for style in cycle(_STYLES):
        lines = (FOLDER / "prompts" / f"{style}.txt").read_text("utf-8").splitlines()
        heading = chance.choice([line.removeprefix("# ") for line in lines if line.startswith("#")])
        examples = chance.sample([line for line in lines if not line.startswith("#")], _EXAMPLES)
        yield style, "\n".join([heading, "", *examples, ""])


def words(sentence: list[Draws]) -> list[tuple[str, Draws]]:
    """Each whole word or mark, with the first pieces of those that were drawn in its place."""
    found: list[tuple[str, Draws]] = []
    for draws in sentence:
        if not found or _begins_a_word(draws[0]):
            found.append((draws[0], [piece for piece in draws if not found or _begins_a_word(piece)]))
        else:
            found[-1] = found[-1][0] + draws[0], found[-1][1]
    return found if found[-1][0][0] in _ENDS else found[:-1]


def save(sentences: list[tuple[str, list[tuple[str, Draws]]]], path: Path) -> None:
    """A piece that was not followed up ends as it did in one of the sentences: `don` as `don't`."""
    chance, endings = random.Random(0), defaultdict(list)
    for _, sentence in sentences:
        for word, draws in sentence:
            endings[draws[0]].append(word)
    with lzma.open(path, "wt", encoding="utf-8", newline="\n") as file:
        for style, sentence in sentences:
            places = []
            for word, draws in sentence:
                others = sorted(_written(chance.choice(endings.get(piece, [piece]))).lower() for piece in draws[1:])
                places.append(" ".join([_written(word), *others]))
            print(style, *places, sep="\t", file=file)


def _begins_a_word(piece: str) -> bool:
    return piece[0] in " ,:" + _ENDS


def _written(word: str) -> str:
    return "." if word[0] in _ENDS else word.strip() or "-"


def main() -> None:
    sampler, sentences = Sampler(), []
    for done, (style, prompt) in zip(range(1, _PROMPTS + 1), prompts(), strict=False):
        for sentence in map(words, sampler.sentences(prompt)):
            text = "".join(word for word, _ in sentence).strip()
            is_echo = len(sentence) > 4 and text in prompt
            if len(sentence) > 1 and not is_echo:
                sentences.append((style, sentence))
        print(f"{done} of {_PROMPTS} prompts", file=sys.stderr)
    save(sentences, FOLDER / "sentences.txt.xz")


if __name__ == "__main__":
    main()
