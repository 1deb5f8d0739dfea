"""Samples formal prose from SmolLM2 into formal.txt.xz. docs/models.md gives the command and the format."""

import lzma
import random
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from smollm import Integers, SmolLM
from tokenizers import Tokenizer  # type: ignore[import-untyped]

MODELS = {
    ("HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"): 92,
    ("HuggingFaceTB/SmolLM2-360M", "f8027fd0eaeea54caa13c31d31b9fdc459c38b49"): 126,
}
"""Each model and its number of prompts. The smaller writes twice as fast, and the larger keeps to the subject."""
FOLDER = Path(__file__).parent

_PASSAGES, _PIECES, _DRAWS = 96, 44, 16
_KEPT_OTHERS = 7
"""As many as fit in 8 MB."""
_TEMPERATURE = 0.9
_LEAST_LOGIT = -8.5
_PROSE = re.compile(r""" ?[A-Za-zé]+|['’][a-z]*|[ \d]|\n+| ?[-.,:;!?()"“”/&%$+—]{1,2}""")
_UNIT = re.compile(
    r"(?:Mrs?|Ms|Dr|St|vs|al|[A-Z]|(?:\w\.)+\w)\.(?!\w)|\w+(?:(?:[-'’&/.]|(?<=\d)[,:](?=\d))\w+)*(?:\+\+)?"
    r"|[,:;—]|[.!?]+(?![\"”)]* [a-z])|\n\n|\n(?![a-z])"
)
"""An abbreviation, a word or term, a pause, or an end. A line break before a small letter only wraps the text."""

Place = tuple[str, list[str]]
"""A whole word or mark, and the first pieces of it and of those that were drawn in its place."""


def prompts() -> Iterator[tuple[str, str]]:
    """Each kind of writing as often as its share, with one of its openings on one of its topics."""
    chance, kinds = random.Random(0), []
    for block in (FOLDER / "prompts" / "formal.txt").read_text("utf-8").split("# ")[1:]:
        heading, *openings, topics = block.splitlines()
        kind, share = heading.split()
        texts = [opening.format(topic).replace("¶", "\n") for opening in openings for topic in topics[2:].split("; ")]
        chance.shuffle(texts)
        kinds += [(kind, cycle(texts))] * int(share)
    chance.shuffle(kinds)
    for kind, endless in cycle(kinds):
        yield kind, next(endless)


class Sampler:
    def __init__(self, model: str, revision: str) -> None:
        folder = Path(snapshot_download(model, revision=revision, allow_patterns=["*.json", "model.safetensors"]))
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._pieces = [self._tokenizer.decode([token]) for token in range(self._tokenizer.get_vocab_size())]
        self._allowed = np.flatnonzero([bool(_PROSE.fullmatch(piece)) for piece in self._pieces])
        self._model = SmolLM(folder, self._allowed)
        self._random = np.random.default_rng(0)
        # The first prompt sets the 8-bit ranges, so it has to be long and varied.
        self._model.logits(np.array(self._tokenizer.encode(" ".join(text for _, text in islice(prompts(), 16))).ids))

    def passages(self, prompt: str) -> list[list[list[str]]]:
        """For each passage, the pieces drawn at each place. It goes on from the first."""
        logits = self._model.logits(np.array(self._tokenizer.encode(prompt).ids))
        steps, parents = [np.array([self._draw(logits[0]) for _ in range(_PASSAGES)])], np.zeros(_PASSAGES, np.int64)
        while len(steps) < _PIECES:
            steps.append(np.array([self._draw(row) for row in self._model.logits(steps[-1][:, 0], parents)]))
            parents = np.arange(_PASSAGES)
        return [[[self._pieces[token] for token in draws] for draws in row] for row in np.stack(steps, 1).tolist()]

    def _draw(self, logits: np.ndarray) -> Integers:
        logits = logits - logits.max()
        likely = np.flatnonzero(logits > _LEAST_LOGIT)
        sums = np.exp(logits[likely] / _TEMPERATURE, dtype=np.float64).cumsum()
        drawn: Integers = self._allowed[likely[sums.searchsorted(self._random.random(_DRAWS) * sums[-1])]]
        return drawn


def sentences(passage: list[list[str]]) -> Iterator[list[Place]]:
    """The last sentence is usually cut short, and loses its last word, which may be a part of one."""
    text, starts = "", dict[int, list[str]]()
    for draws in passage:
        # A number follows a bare space, whose place shows which words could have stood there.
        starts.setdefault(len(text) + (draws[0][0] == " "), draws)
        text += draws[0]
    sentence: list[Place] = []
    for unit in list(_UNIT.finditer(text))[:-1]:
        first, *drawn = starts.get(unit.start(), [unit[0]])
        # Where a space or a mark was drawn, bare letters would have gone on with the word before.
        others = [piece for piece in drawn if (first[0].isalnum() or not piece[0].isalnum()) and _written(piece)]
        if (word := _written(unit[0])) != "." or sentence:
            sentence.append((word, [first, *others]))
        if word == "." and sentence:
            yield sentence
            sentence = []
    yield sentence


def save(kinds_and_sentences: Iterable[tuple[str, list[Place]]], path: Path) -> None:
    """A piece that was not followed up ends as it did in one of the sentences: `dysp` as `dyspnea`."""
    found = sorted((each for each in kinds_and_sentences if len(each[1]) > 2), key=lambda each: each[0])
    chance, endings = random.Random(0), defaultdict(list)
    for _, sentence in found:
        for word, pieces in sentence:
            endings[pieces[0]].append(word)
    with lzma.open(path, "wt", encoding="utf-8", newline="\n", preset=9 | lzma.PRESET_EXTREME) as file:
        for kind, sentence in found:
            columns = []
            for word, (_, *pieces) in sentence:
                others = [chance.choice(endings.get(piece, [_written(piece)])) for piece in pieces[:_KEPT_OTHERS]]
                columns.append(" ".join([word, *sorted("0" if each[0].isdigit() else each.lower() for each in others)]))
            print(kind, *columns, sep="\t", file=file)


def _written(piece: str) -> str:
    """`.` is any end and `,` any pause. Quotes, brackets and endings such as `'s` give nothing."""
    if piece[0] in ".!?\n":
        return "."
    if piece[0] in ",:;—":
        return ","
    return "0" if piece == " " else piece.strip() if piece.strip()[0].isalnum() else ""


def main() -> None:
    """Ctrl+C stops the sampling and saves what there is."""
    endless, found = prompts(), list[tuple[str, list[Place]]]()
    try:
        for (model, revision), count in MODELS.items():
            sampler = Sampler(model, revision)
            for done, (kind, prompt) in enumerate(islice(endless, count), 1):
                found += [(kind, sentence) for passage in sampler.passages(prompt) for sentence in sentences(passage)]
                print(f"{model}: {done} of {count} prompts", file=sys.stderr)
    finally:
        save(found, FOLDER / "formal.txt.xz")


if __name__ == "__main__":
    main()
