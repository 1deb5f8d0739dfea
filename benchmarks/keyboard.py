"""Each thing that `Keyboard` and the Lab do, on a usual input and on one ten times larger."""

import tempfile
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from benchmarks.measure import report, seconds, spread
from benchmarks.personal import suggestion_times
from benchmarks.texts import LETTER, random_text
from keyboard_app import Keyboard
from keyboard_app.evaluation import evaluate
from keyboard_app.lab import corpus, counting, markov, smoothing, special, vectors
from keyboard_app.lab.feed_forward import FeedForward
from keyboard_app.models.training import train


def scaling(name: str, words: int, work: Callable[[str], object]) -> None:
    results = []
    for size in (words, 10 * words):
        text, again = random_text(size, seed=size), random_text(size, seed=size + 1)
        took = seconds(lambda text=text: work(text))
        tracemalloc.start()  # It slows the work down, so memory is measured in a run of its own.
        work(again)
        results.append(f"{size:,} words {took:.2f} s, {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
        tracemalloc.stop()
    report(name, "; ".join(results))


def run() -> None:
    with Keyboard.open(guest=True) as keyboard, tempfile.TemporaryDirectory() as folder:
        report("suggest", spread(suggestion_times(keyboard, LETTER * 20)))
        long, starts = random_text(200_000), [LETTER[:end] for end in range(len(LETTER))]
        slips = [f"I saw {word[1]}{word[0]}{word[2:]}" for word in long.split()[:3000] if len(word) > 3]
        for name, ask, texts in (
            ("suggest after a slip", keyboard.suggest, slips),
            ("suggest after 1 MB of text", keyboard.suggest, (long + start for start in starts)),
            ("phrase", keyboard.phrase, starts),
            ("explain", keyboard.explain, starts),
        ):
            report(name, spread([seconds(lambda ask=ask, text=text: ask(text)) for text in texts]))
        scaling("score", 1000, keyboard.score)
        scaling("evaluate", 500, lambda text: evaluate(keyboard.suggest, text))
        scaling("learn, export and import", 10_000, lambda text: _move(text, Path(folder, "words.jsonl")))
    scaling("train", 50_000, lambda text: train([text]))
    scaling("lab: count", 20_000, lambda text: counting.guesses(corpus.read(text), 3, 10))
    scaling("lab: smooth", 20_000, lambda text: smoothing.Comparison(corpus.read(text)))
    scaling("lab: write", 20_000, lambda text: markov.chain_of(text, 2).write(300, 1))
    scaling("lab: TF-IDF", 20_000, lambda text: special.tf_idf(corpus.tokens(text), special.references(False, False)))
    scaling("lab: nearest words", 20_000, lambda text: vectors.nearest(corpus.read(text), "the", 5))
    network = FeedForward(corpus.pieces(corpus.example("poem", "en")), 0)
    report("lab: learn the sonnet", f"{seconds(lambda: network.advance(100)):.1f} s, loss {network.losses[-1]:.3f}")


def _move(text: str, export: Path) -> None:
    with Keyboard.open(guest=True) as first, Keyboard.open(guest=True) as second:
        first.learn(text)
        first.export_words(export)
        second.import_words(export)
