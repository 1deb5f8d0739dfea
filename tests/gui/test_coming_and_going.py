"""Text that arrives or leaves other than by typing: pastes, drops, undos and input methods."""

import random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from keyboard_app.gui.write.origins import read_paragraphs
from keyboard_app.gui.write.typesetting import make_document
from keyboard_app.personal.draft import Draft
from keyboard_app.personal.paragraph import Paragraph
from keyboard_app.text.limits import MAX_BOX_CHARACTERS, MAX_PARAGRAPH_CHARACTERS


@pytest.mark.parametrize("seed", range(3))
def test_every_character_keeps_its_origin_through_long_pastes_and_undos(user, seed):
    generator, editor = random.Random(seed), user.editor

    def select():
        user.move_to(*(generator.randrange(editor.document().characterCount()) for _ in range(2)))

    acts = [
        lambda: user.type("Same line.\n" * 3),
        lambda: user.paste("Same line.\n" * 70),
        lambda: user.press("Ctrl+Shift+P"),
        lambda: (select(), user.press("Ctrl+X")),
        lambda: (select(), user.press("Right")),
        lambda: user.press("Ctrl+V"),
        lambda: user.press("Ctrl+Return"),
        *[lambda: user.press("Ctrl+Z")] * 3,
        lambda: user.press("Ctrl+Y"),
    ]
    for _ in range(200):
        generator.choice(acts)()
        in_qt = read_paragraphs(editor.document().begin(), editor.blockCount())
        assert [each.runs for each in editor.ledger.paragraphs] == [each.runs for each in in_qt]


def test_undo_takes_back_a_sentence_at_a_time(user):
    user.type("It rained. We left. Then")
    for left in ("It rained. We left. |", "It rained. |", "|"):
        user.press("Ctrl+Z")
        assert user.text == left


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a\n" * (MAX_BOX_CHARACTERS // 2), "too much text"), ("a " * MAX_PARAGRAPH_CHARACTERS, "paragraph")],
    ids=["in all", "paragraph"],
)
def test_a_paste_past_a_limit_is_refused_and_changes_nothing(user, text, cause):
    user.type("Mine")
    user.paste(text)
    assert user.text == "Mine|"
    assert cause in user.window.notice.message.text()


def test_a_dropped_file_is_opened(user, tmp_path, qtbot):
    (tmp_path / "letter.txt").write_text("Dear Ann")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "letter.txt")])
    user.editor.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier))
    qtbot.waitUntil(lambda: user.text == "|Dear Ann")


def test_only_a_selection_with_private_text_is_private(user):
    user.type("Public ")
    user.press("Ctrl+Shift+P")
    user.type("secret")
    for end, is_hidden in ((7, False), (8, True)):
        user.move_to(0, end)
        user.press("Ctrl+C")
        assert QApplication.clipboard().mimeData().hasFormat("x-kde-passwordManagerHint") == is_hidden


@pytest.mark.parametrize("private_first", [False, True])
def test_a_word_that_an_input_method_replaces_is_private_if_any_of_it_was(user, on_disk, private_first):
    user.type("I met ")
    user.press("Ctrl+Shift+P", times=private_first)
    user.type("zo")
    user.press("Ctrl+Shift+P")
    event = QInputMethodEvent("", [])
    event.setCommitString("zorvat", -2, 2)
    QApplication.sendEvent(user.editor, event)
    assert user.text == "I met zorvat|"
    user.quit()
    assert not on_disk("zorvat")


def test_changes_that_the_writer_chose_not_to_save_do_not_come_back(start, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ann")
    user = start()
    user.page.document.open_file(tmp_path / "letter.txt")
    user.wait()
    user.type("Oops ")
    with user.answering("Don’t save"):
        user.window.close()
    assert start().text == "|"


def test_a_file_takes_the_place_of_highlighted_text_and_is_edited_as_usual(user, tmp_path, qtbot):
    (tmp_path / "letter.txt").write_text("Dear\u2029\ufeffAnn\ufdd0\ufffeBye", "utf-8")
    user.press("Ctrl+E")
    user.type("How are ")
    qtbot.waitUntil(lambda: bool(user.editor.extraSelections()))
    for _ in range(2):
        user.page.document.open_file(tmp_path / "letter.txt")
        user.wait()
        assert (user.text, user.page.document.is_unsaved) == ("|Dear\nAnn\nBye", False)
        assert user.editor.document().defaultFont() == user.editor.font()
        user.press("Ctrl+End")
        user.type(". Ask Zorvat. ")
        assert [each.text for each in user.editor.ledger.paragraphs] == ["Dear", "Ann", "Bye. Ask Zorvat. "]
        assert user.window.windowTitle().startswith("letter.txt •")
    assert user.uses("zorvat") == 2


def test_a_draft_that_comes_back_late_goes_before_what_was_typed_meanwhile(user):
    draft = Draft([Paragraph("Pasted")], [])
    user.type("Ask Zorvat")
    user.editor.restore(make_document(draft.paragraphs), draft)
    user.type(". ")
    assert (user.text, user.uses("zorvat"), user.uses("pasted")) == ("Pasted\nAsk Zorvat. |", 1, 0)
