"""Where each character came from, kept in its format so that undo and redo bring that back too."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextFormat

from keyboard_app.personal.paragraph import Origin, Paragraph, Run

_ORIGIN = QTextFormat.Property.UserProperty + 1
_OWN_STEP = QTextFormat.Property.UserProperty + 2


def utf16_length(text: str) -> int:
    """Qt counts positions in UTF-16 units, of which an emoji has two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def format_for(origin: Origin, *, own_undo_step: bool = False) -> QTextCharFormat:
    """Qt joins neighbouring insertions into one undo step unless their formats differ."""
    made = QTextCharFormat()
    made.setProperty(_ORIGIN, int(origin))
    made.setProperty(_OWN_STEP, own_undo_step)
    return made


def read_paragraphs(first: QTextBlock, count: int) -> Iterator[Paragraph]:
    block = first
    for _ in range(count):
        yield Paragraph(_runs(block))
        block = block.next()


def mark_paragraphs(document: QTextDocument, paragraphs: Sequence[Paragraph]) -> None:
    """Give a document that has these paragraphs' text their origins."""
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    position = 0
    for paragraph in paragraphs:
        for origin, text in paragraph.runs:
            cursor.setPosition(position)
            position += utf16_length(text)
            if origin is not Origin.FOREIGN:
                cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(format_for(origin))
        position += 1
    cursor.endEditBlock()


def _runs(block: QTextBlock) -> list[Run]:
    runs: list[Run] = []
    fragments = block.begin()
    while not fragments.atEnd():
        fragment = fragments.fragment()
        origin, text = Origin(fragment.charFormat().intProperty(_ORIGIN)), fragment.text()
        if runs and runs[-1].origin is origin:
            text = runs.pop().text + text
        runs.append(Run(origin, text))
        fragments += 1
    return runs
