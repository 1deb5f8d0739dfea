"""Where each character came from, kept in its format so that undo and redo bring that back too."""

from collections.abc import Sequence

from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextFormat

from keyboard_app.personal.paragraph import Origin, Paragraph, Run, paragraphs_of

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


def read_paragraphs(first: QTextBlock, count: int, pasted: Origin | None = None) -> list[Paragraph]:
    """If they have just been `pasted`, those between the first and the last need not be read one by one."""
    if pasted is not None and count > 2:
        last = first.document().findBlockByNumber(first.blockNumber() + count - 1)
        between = QTextCursor(first.next())
        between.setPosition(last.position() - 1, QTextCursor.MoveMode.KeepAnchor)
        inner = paragraphs_of(between.selectedText().replace("\u2029", "\n"), pasted)
        return [Paragraph(_runs(first)), *inner, Paragraph(_runs(last))]
    paragraphs, block = [], first
    for _ in range(count):
        paragraphs.append(Paragraph(_runs(block)))
        block = block.next()
    return paragraphs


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
