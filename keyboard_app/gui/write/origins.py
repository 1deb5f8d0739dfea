"""Where each character came from, kept in its format so that undo and redo bring that back too."""

from collections.abc import Container

from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextFormat

from keyboard_app.personal.paragraph import Origin, Paragraph, Run, paragraphs_of

PARAGRAPH_END = "\u2029"

_ORIGIN = QTextFormat.Property.UserProperty + 1
_UNDO_STEP = QTextFormat.Property.UserProperty + 2


def utf16_length(text: str) -> int:
    """Qt counts positions in UTF-16 units, of which an emoji has two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def utf16_prefix(text: str, length: int) -> str:
    """The start of a text that takes this many of those units."""
    if (start := text[:length]).isascii():
        return start
    return start.encode("utf-16-le", "surrogatepass")[: 2 * length].decode("utf-16-le", "surrogatepass")


def selected_text(cursor: QTextCursor) -> str:
    return cursor.selectedText().replace(PARAGRAPH_END, "\n")


def format_for(origin: Origin, undo_step: int = 0) -> QTextCharFormat:
    """Qt joins neighbouring insertions into one undo step unless their formats differ, as `undo_step` makes them."""
    made = QTextCharFormat()
    made.setProperty(_ORIGIN, int(origin))
    made.setProperty(_UNDO_STEP, undo_step)
    return made


def read_paragraphs(first: QTextBlock, count: int) -> list[Paragraph]:
    paragraphs, block = [], first
    for _ in range(count):
        paragraphs.append(_read(block))
        block = block.next()
    return paragraphs


def read_many_paragraphs(
    first: QTextBlock, count: int, origin: Origin, exceptions: Container[int] = ()
) -> list[Paragraph]:
    """Far quicker, where all have one origin: all but the first, the last, and those with these hashes of text."""
    document, number = first.document(), first.blockNumber()
    last = document.findBlockByNumber(number + count - 1)
    between = QTextCursor(first.next())
    between.setPosition(last.position() - 1, QTextCursor.MoveMode.KeepAnchor)
    inner = paragraphs_of(selected_text(between), origin)
    for index, paragraph in enumerate(inner if exceptions else ()):
        if hash(paragraph.text) in exceptions:
            inner[index] = _read(document.findBlockByNumber(number + 1 + index))
    return [_read(first), *inner, _read(last)]


def _read(block: QTextBlock) -> Paragraph:
    runs: list[Run] = []
    fragments = block.begin()
    while not fragments.atEnd():
        fragment = fragments.fragment()
        origin, text = Origin(fragment.charFormat().intProperty(_ORIGIN)), fragment.text()
        if runs and runs[-1].origin is origin:
            text = runs.pop().text + text
        runs.append(Run(origin, text))
        fragments += 1
    # A block's own format is that of the line end before it.
    is_typed = block.position() > 0 and block.charFormat().intProperty(_ORIGIN) == Origin.WRITTEN
    return Paragraph.of(runs, after_enter=is_typed)
