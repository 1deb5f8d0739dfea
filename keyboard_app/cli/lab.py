"""Two of the Lab's lessons as commands."""

import random
from argparse import Namespace

from keyboard_app.cli.console import show, writing_in
from keyboard_app.errors import LabError

_MAX_WORDS = 1_000_000


def ngrams(options: Namespace) -> None:
    from keyboard_app.lab import corpus, counting

    sentences = corpus.read(writing_in(options.file, options), options.characters)
    found = counting.count(sentences, options.n, marks=options.marks).most_common(options.top)
    rows = [{"count": count, "ngram": " ".join(ngram)} for ngram, count in found]
    show(options, rows, ("{count}\t{ngram}".format_map(row) for row in rows))


def generate(options: Namespace) -> None:
    from keyboard_app.lab import corpus, markov

    if options.words > _MAX_WORDS:
        raise LabError(f"It writes at most {_MAX_WORDS:,} words.")
    source = corpus.join_documents([corpus.TitledText("", writing_in(file, options)) for file in options.files])
    seed = random.randrange(10**6) if options.seed is None else options.seed
    first = corpus.pieces(options.start, options.characters)
    words = markov.chain_of(source, options.order, options.characters).write(
        options.words, seed, options.temperature, first, filtered=options.filtered
    )
    text = corpus.join([word.text for word in words])
    show(options, {"text": text, "seed": seed}, [text])
