"""What each command does. Heavy imports wait for the command that needs them, so that `suggest` starts quickly."""

import sys
from argparse import Namespace
from dataclasses import asdict

from keyboard_app import evaluation
from keyboard_app.cli.console import decoding, open_keyboard, progress_bar, show, writing_in
from keyboard_app.errors import FileError
from keyboard_app.files.text import STANDARD_INPUT, read_text
from keyboard_app.languages.language import language_of
from keyboard_app.progress import stage
from keyboard_app.text.words import one_line


def open_window(options: Namespace) -> None:
    from keyboard_app.gui.options import Options
    from keyboard_app.gui.startup.launch import launch

    launch(
        Options(
            options.data_dir,
            options.model,
            options.language,
            options.guest or options.present,
            options.filtered,
            options.present,
            options.spelling,
        )
    )


def suggest(options: Namespace) -> None:
    text = _text(options)
    with open_keyboard(options) as keyboard:
        suggestions = keyboard.suggest(text, options.count)
    show(options, [asdict(suggestion) for suggestion in suggestions], (one_line(each.text) for each in suggestions))


def explain(options: Namespace) -> None:
    text = _text(options)
    with open_keyboard(options) as keyboard:
        candidates = keyboard.explain(text, options.count).candidates
    lines = (
        f"{one_line(each.suggestion.text)}\t{each.suggestion.probability:.1%}\t"
        + ", ".join(f"{source} {share:.0%}" for source, share in each.sources.items() if share >= 0.005)
        + ("\tcorrection" if each.suggestion.corrects else "")
        for each in candidates
    )
    show(options, [{**asdict(each.suggestion), "sources": each.sources} for each in candidates], lines)


def score(options: Namespace) -> None:
    sentences = options.sentences
    if sentences == ["-"]:
        sentences = [line for line in read_text(STANDARD_INPUT, decoding=decoding(options)).split("\n") if line.strip()]
    scores = []
    with open_keyboard(options) as keyboard, progress_bar("Scoring") as progress:
        for sentence in sentences:
            scores.append({"text": sentence, "log10_probability": keyboard.score(sentence)})
            progress(len(scores) / len(sentences))
    show(options, scores, ("{log10_probability:.2f}\t{text}".format_map(each) for each in scores))


def evaluate(options: Namespace) -> None:
    from keyboard_app.typist import Typist, with_other_keys

    text = writing_in(options.file, options)
    with open_keyboard(options) as keyboard, progress_bar("Typing") as progress:
        language = keyboard.language
        share = 1 if language.composes else 0.4
        letters = evaluation.evaluate(keyboard.suggest, text, stage(progress, 0, share), language)
        if not letters.words:
            raise FileError(f"{options.file} has no words.")
        if language.composes:
            every = with_other_keys(letters, text, language)
        else:
            every = Typist(keyboard.suggest, keyboard.phrase).savings(text, language, stage(progress, share, 1))
    result = {
        **asdict(letters),
        "percent_saved": round(letters.percent, 2),
        "all_keys_without": every.keys_without,
        "all_keys_with": every.keys_with,
        "all_keys_percent_saved": round(every.percent, 2),
    }
    summary = (
        f"{every.percent:.1f}% of keys saved: {every.keys_with:,} instead of {every.keys_without:,}, "
        f"for {every.words:,} words. Counting only letters and a key after each word: {letters.percent:.1f}%."
    )
    show(options, result, [summary])


def train(options: Namespace) -> None:
    from keyboard_app.models import training
    from keyboard_app.models.files import check_replaceable, save_model
    from keyboard_app.models.mixing import mix
    from keyboard_app.models.pruning import prune

    if options.output.resolve() in [file.resolve() for file in options.files]:
        raise FileError(f"{options.output} is one of the texts: give the model a name of its own.")
    check_replaceable(options.output)
    language = language_of(options.language or "en")
    other = language.load(options.mix).ngrams if options.mix else None
    texts = [writing_in(file, options) for file in options.files]
    with progress_bar("Training") as progress:
        model = training.train(texts, options.order, stage(progress, 0, 0.4 if other else 0.8), language.spaced)
        if other:
            model = mix([model, other], [options.weight, 1 - options.weight])
            progress(0.8)
        if options.max_ngrams:
            model = prune(model, options.max_ngrams)
            progress(0.9)
        save_model(model, options.output)
    words = int(model.vocabulary.is_word.sum())
    result = {"model": str(options.output), "order": model.order, "words": words}
    show(options, result, [f"Saved {options.output}, which knows {words:,} words."])


def get_model(options: Namespace) -> None:
    from keyboard_app.models.neural import release
    from keyboard_app.models.neural.install import install

    if options.source is None and not release.is_whole():
        print(f"Downloading {release.REPOSITORY} from Hugging Face: {release.DOWNLOAD_MB} MB.", file=sys.stderr)
    if options.source or not release.is_whole():
        with progress_bar("Getting the model") as progress:
            install(options.source, progress)
    show(options, {"folder": str(release.folder())}, [f"The neural model is ready, in {release.folder()}."])


def _text(options: Namespace) -> str:
    if options.text != "-":
        return str(options.text)
    # `echo` ends its text with a line end that nobody means.
    return read_text(STANDARD_INPUT, allow_empty=True, decoding=decoding(options)).removesuffix("\n")
