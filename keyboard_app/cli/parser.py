"""The commands and their options."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from keyboard_app import __version__
from keyboard_app.cli import commands, installation, lab, personal, proofreading
from keyboard_app.languages.language import LANGUAGES
from keyboard_app.models.neural.release import DOWNLOAD_MB
from keyboard_app.settings import SPELLINGS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="keyboard-app", description="A predictive keyboard. With no command, it opens its window.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--present", action="store_true", help="open full screen and large, in guest mode")
    _add_common_options(parser)
    parser.set_defaults(run=commands.open_window, data_dir=None, model=None, language=None, guest=False, filtered=True)
    parser.set_defaults(encoding=None, sender=None, spelling=None)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        subparser.add_argument("--json", action="store_true", help="print the result as JSON")
        _add_common_options(subparser)
        subparser.set_defaults(run=run)
        return subparser

    for name, run, summary in (
        ("suggest", commands.suggest, "print the likeliest words for the end of a text"),
        ("explain", commands.explain, "print them with the share that each source gave"),
    ):
        asking = command(name, run, summary)
        asking.add_argument("text", metavar="TEXT", help="the text before the cursor, or - for standard input")
        asking.add_argument("-n", "--count", type=_positive, default=3, metavar="N", help="how many (default: 3)")

    score = command("score", commands.score, "print the log10 probability of each sentence")
    score.add_argument("sentences", nargs="+", metavar="SENTENCE", help="or - for the lines of standard input")

    proofread = command("proofread", proofreading.proofread, "list a text's doubtful words, with corrections")
    kinds = f"a text file or a document of up to {proofreading.MAX_BYTES // 1_000_000} MB, or - for standard input"
    proofread.add_argument("file", type=Path, metavar="FILE", help=kinds)

    learn = command("learn", personal.learn, "teach your personal model from your own writing")
    learn.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a document, mail, a chat, a folder, or -")
    unlearn = command("unlearn", personal.unlearn, "take back sentences that were learned")
    unlearn.add_argument("sentences", nargs="+", metavar="SENTENCE")
    words = command("words", personal.words, "list your words: uses, word and note, the most used first")
    words.add_argument("search", nargs="?", default="", metavar="SEARCH", help="only those that contain this")
    for name, run, summary in (
        ("add", personal.add, "have words offered, spelled as given"),
        ("forget", personal.forget, "never offer these words again"),
        ("restore", personal.restore, "offer forgotten words again"),
    ):
        command(name, run, summary).add_argument("words", nargs="+", metavar="WORD")
    shortcut = command("shortcut", personal.shortcut, "offer a text when a shortcut is typed")
    shortcut.add_argument("shortcut", metavar="SHORTCUT")
    meaning = shortcut.add_mutually_exclusive_group(required=True)
    meaning.add_argument("text", nargs="?", metavar="TEXT")
    meaning.add_argument("--remove", action="store_true", help="remove the shortcut")
    for name, run, summary in (
        ("export", personal.export, "write your personal model to a file"),
        ("import", personal.import_, "add an export, a word list, or a Gboard or Rime dictionary"),
    ):
        command(name, run, summary).add_argument("file", type=Path, metavar="FILE")
    erase = command("erase", personal.erase, "erase everything that has been learned, and every draft")
    erase.add_argument("--yes", action="store_true", required=True, help="confirm it: this cannot be undone")

    evaluate = command("evaluate", commands.evaluate, "count the keys that suggestions would save on a text")
    evaluate.add_argument("file", type=Path, metavar="FILE", help="a file, or - for standard input")

    summary = f"download the neural model from Hugging Face ({DOWNLOAD_MB} MB), for --model neural"
    get_model = command("get-model", commands.get_model, summary)
    get_model.add_argument("--from", dest="source", type=Path, metavar="DIR", help="take its files from a folder")

    ngrams = command("ngrams", lab.ngrams, "print a text's commonest n-grams, with their counts")
    ngrams.add_argument("file", type=Path, metavar="FILE", help="a file, or - for standard input")
    ngrams.add_argument("-n", type=int, choices=range(1, 10), default=2, metavar="N", help="words in each (default: 2)")
    ngrams.add_argument("--top", type=_positive, default=10, metavar="N", help="how many (default: 10)")
    ngrams.add_argument("--marks", action="store_true", help="count the start and end of each sentence too")

    generate = command("generate", lab.generate, "write with a Markov chain that has read some texts")
    generate.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file, or - for standard input")
    generate.add_argument(
        "--order", type=int, choices=range(1, 10), default=2, metavar="N", help="words that it looks back (default: 2)"
    )
    generate.add_argument("--words", type=_positive, default=30, metavar="N", help="how many to write (default: 30)")
    generate.add_argument("--seed", type=int, help="the same seed always writes the same text")
    generate.add_argument("--temperature", type=_temperature, default=1.0, help="0 is predictable (default: 1)")
    generate.add_argument("--start", default="", metavar="TEXT", help="the first words")
    for each in (ngrams, generate):
        each.add_argument("--characters", action="store_true", help="split Chinese into characters, not words")

    train = command("train", commands.train, "build a language model from texts, for use with --model")
    train.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file, or - for standard input")
    train.add_argument("-o", "--output", required=True, type=Path, metavar="MODEL", help="ARPA if it ends in .arpa")
    train.add_argument("--order", type=int, choices=range(1, 6), default=3, help="longest n-gram (default: 3)")
    train.add_argument("--mix", metavar="MODEL", help="blend with a model: ngram, bigram or a file")
    train.add_argument("--weight", type=_share, default=0.5, help="the texts' share of the blend (default: 0.5)")
    train.add_argument("--max-ngrams", type=_positive, metavar="N", help="prune the least useful n-grams down to N")

    entry = command("menu-entry", installation.menu_entry, "add this copy of the app to your desktop's menu")
    entry.add_argument("--remove", action="store_true", help="take it out again")
    command("check", installation.check, "open the window for a moment, and see that no part of the app is missing")
    return parser


def _add_common_options(parser: argparse.ArgumentParser) -> None:
    """They may come before or after the command, so a command sets no defaults over the main parser's."""
    group = parser.add_argument_group("for the window and every command", argument_default=argparse.SUPPRESS)
    group.add_argument("--data-dir", type=Path, metavar="DIR", help="where your personal model is kept")
    group.add_argument("--model", help="ngram (the default), bigram, neural, or the path of a model file")
    group.add_argument("--language", choices=LANGUAGES, help="default: en")
    group.add_argument("--spelling", choices=SPELLINGS, help="which to prefer, until your own spelling shows")
    group.add_argument("--encoding", metavar="NAME", help="of text files, such as utf-8 or big5 (default: a guess)")
    group.add_argument("--sender", metavar="NAME", help="whose messages to read in a chat or a mailbox")
    group.add_argument("--guest", action="store_true", help="start with nothing learned, and keep nothing")
    group.add_argument("--no-filter", dest="filtered", action="store_false", help="offer offensive words too")


def _positive(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise argparse.ArgumentTypeError(f"{value!r} is not a whole number from 1 up")
    return int(value)


def _share(value: str) -> float:
    if not value.replace(".", "", 1).isdecimal() or not 0 < float(value) < 1:
        raise argparse.ArgumentTypeError(f"{value!r} is not a number between 0 and 1")
    return float(value)


def _temperature(value: str) -> float:
    if not value.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"{value!r} is not a number from 0 up")
    return float(value)
