"""The `proofread` command."""

from argparse import Namespace
from pathlib import Path

from keyboard_app.cli.console import decoding, open_keyboard, progress_bar, show, writing_in
from keyboard_app.errors import KeyboardError
from keyboard_app.files.text import check_size, read_text

MAX_BYTES = 10_000_000

_DOCUMENTS = (".docx", ".odt", ".rtf")


def proofread(options: Namespace) -> None:
    if options.language not in (None, "en"):
        raise KeyboardError("Only English can be proofread.")
    text = _text_of(options.file, options)
    found, done = [], 0
    with open_keyboard(options) as keyboard, progress_bar("Proofreading") as progress:
        for number, line in enumerate(text.split("\n"), 1):
            for doubt in keyboard.proofread(line):
                found.append((number, doubt))
                progress((done + doubt.end) / len(text))
            done += len(line) + 1
            progress(min(1, done / len(text)))
    result = [
        {"line": number, "start": each.start, "end": each.end, "word": each.word, "suggestions": each.suggestions}
        for number, each in found
    ]
    lines = (
        f"{options.file}:{number}:{each.start}: {each.word} → {', '.join(each.suggestions) or '(no suggestions)'}"
        for number, each in found
    )
    show(options, result, lines)


def _text_of(path: Path, options: Namespace) -> str:
    """A text file is read as it stands, so that lines and columns are those that an editor shows."""
    if path.suffix.lower() not in _DOCUMENTS:
        return read_text(path, MAX_BYTES, decoding=decoding(options))
    text = writing_in(path, options)
    check_size(path, len(text), MAX_BYTES)
    return text
