from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QLocale, QPoint
from PySide6.QtGui import QColor, QContextMenuEvent
from PySide6.QtWidgets import QApplication

from keyboard_app import Keyboard
from keyboard_app.gui.frame.window import open_windows
from keyboard_app.gui.parts import theme
from keyboard_app.personal.profile import Kind
from keyboard_app.prediction.proofreading import Doubt
from keyboard_app.prediction.suggestion import Suggestion

PLAIN = "We will see you at the house on the hill. "


def underlined(user):
    marks = user.page.proofreading.underlines.shown()
    return [mark.paragraph.text[mark.doubt.start : mark.doubt.end] for mark in marks]


def expect(user, *words):
    user.qtbot.waitUntil(lambda: underlined(user) == list(words), timeout=30_000)


def expect_said(user, words):
    user.qtbot.waitUntil(lambda: words in user.page.status.text(), timeout=30_000)


def open_menu(user):
    user.press("F7")
    user.qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None, timeout=30_000)
    return QApplication.activePopupWidget()


def come_back(user):
    """Off screen, nothing gives the focus back after a menu or a dialog."""
    user.window.activateWindow()
    user.qtbot.waitUntil(user.editor.hasFocus)


def pick(user, menu, text):
    next(each for each in menu.actions() if each.iconText() == text).trigger()
    menu.close()
    come_back(user)
    user.wait()


def right_click(user, position):
    point = user.editor.cursorRect(user.editor.span(position, position)).center()
    QApplication.sendEvent(user.editor.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    return QApplication.activePopupWidget()


def go_to_next(user, place):
    user.press("F8")
    user.qtbot.waitUntil(lambda: user.editor.place() == place, timeout=50_000)
    return user.editor.textCursor().selectedText()


def added(user):
    return [each.text for each in user.keyboard.words() if each.kind is Kind.ADDED]


@pytest.fixture
def read(monkeypatch):
    """The texts that the keyboard has been given to proofread."""
    texts, proofread = [], Keyboard.proofread
    monkeypatch.setattr(Keyboard, "proofread", lambda self, text: texts.append(text) or proofread(self, text))
    return texts


def test_a_word_is_underlined_once_it_is_no_longer_being_typed(user):
    user.type("I recieve it tommorow")
    expect(user, "recieve")
    user.type(",")
    expect(user, "recieve", "tommorow")
    user.type("\b")
    assert underlined(user) == ["recieve"]
    user.press("Home")
    assert underlined(user) == ["recieve", "tommorow"]
    user.move_to(5)
    assert underlined(user) == ["recieve", "tommorow"]


def test_underlines_follow_edits_without_waiting_for_a_check(user):
    user.paste("I recieve it tommorow")
    expect(user, "recieve", "tommorow")
    with user.busy_worker():
        user.move_to(0)
        for keys in ("So 😀 ", "\n", "\b"):
            user.type(keys)
            assert underlined(user) == ["recieve", "tommorow"]
        user.move_to(15)
        for keys in (",", "\n", "\b"):
            user.type(keys)
            assert underlined(user) == ["recieve", "tommorow"]
        user.type("\bs")
        assert underlined(user) == ["tommorow"]


def test_after_any_edit_each_underline_is_under_its_own_word(user):
    random = Random(0)
    for _ in range(150):
        length = len(user.editor.text())
        user.move_to(start := random.randint(0, length), min(length, start + random.choice([0, 0, 0, 3, 12])))
        act, keys = random.choice(
            [
                (user.paste, " recieve it\nsee tommorow "),
                (user.press, "Ctrl+Z"),
                *((user.type, key) for key in "a \n\b"),
            ]
        )
        act(keys)
        marks = user.page.proofreading.underlines.shown()
        assert underlined(user) == [mark.doubt.word for mark in marks]
        assert all(first.places[1] < second.places[0] for first, second in pairwise(marks))
        user.press("F8")
        user.wait()


@pytest.mark.parametrize("choice", ["light", "dark"])
def test_the_line_is_painted_under_the_word_even_after_wide_characters_and_composed_letters(user, choice):
    def painted_columns():
        image, wanted = user.editor.viewport().grab().toImage(), QColor(theme.colors().doubt).getRgb()
        points = ((x, y) for x in range(500) for y in range(60))
        return [x for x, y in points if max(map(abs, map(int.__sub__, image.pixelColor(x, y).getRgb(), wanted))) < 40]

    user.window.choose_theme(choice)
    user.paste("𝄞𝄞 I recieve it")  # Two units each, as an emoji has, but with no colours.
    expect(user, "recieve")
    left, right = (user.editor.cursorRect(user.editor.span(each, each)).left() for each in (7, 14))
    columns = painted_columns()
    assert (columns[0], columns[-1]) == pytest.approx((left, right), abs=4)
    user.move_to(5)
    user.compose("mmm")
    assert painted_columns()[0] == pytest.approx(left + user.editor.fontMetrics().horizontalAdvance("mmm"), abs=5)


def test_underlines_change_nothing_in_a_file_and_leave_the_surprise_colours(user, tmp_path):
    (path := tmp_path / "a.txt").write_text("I recieve it.")
    user.page.why.setChecked(True)
    user.page.panel.surprise.setChecked(True)
    user.page.document.open_file(path)
    expect(user, "recieve")
    user.qtbot.waitUntil(lambda: bool(user.editor.extraSelections()))
    document = user.editor.document()
    assert (document.isModified(), document.isUndoAvailable(), user.page.session.ledger.written) == (False, False, 0)


def test_the_keyboard_alone_corrects_a_word_after_emoji_in_one_undo_step(user):
    user.type("😀 I recieve")
    menu = open_menu(user)
    assert menu.activeAction().text() == "receive"
    assert "recieve" in menu.accessibleName()
    user.qtbot.keyClick(menu, "\r")
    assert user.text == "😀 I receive|"
    expect_said(user, "Changed “recieve” to “receive”")
    user.press("Ctrl+Z")
    assert user.text == "😀 I recieve|"
    expect(user, "recieve")


def test_a_right_click_corrects_a_word_and_its_sentence_is_learned_anew(user):
    user.type("I recieve it")
    expect(user, "recieve")
    with user.busy_worker():
        user.type(". Thanks")
        assert "receive" not in [each.text() for each in right_click(user, 20).actions()]
        QApplication.activePopupWidget().close()
        menu = right_click(user, 5)
    assert user.uses("recieve") == 1
    pick(user, menu, "receive")
    user.page.session.finish()
    assert user.text == "I receive| it. Thanks"
    assert (user.uses("recieve"), user.uses("receive")) == (0, 1)


def test_a_menu_does_nothing_to_a_text_that_changed_under_it(user):
    user.paste("I recieve")
    menu = open_menu(user)
    user.page.wipe()
    pick(user, menu, "receive")
    assert user.text == "|"


@pytest.mark.parametrize(
    ("text", "word", "kept"),
    [
        ("SEE YOU TOMMOROW", "TOMMOROW", "tommorow"),
        ("It is late. Freind of mine", "Freind", "freind"),
        ("Ask my Freind", "Freind", "Freind"),
        ("See you TOMMOROW", "TOMMOROW", "TOMMOROW"),
        ("Jennifre is here", "Jennifre", "Jennifre"),
    ],
)
def test_a_kept_word_has_only_capitals_of_its_own(user, text, word, kept):
    user.paste(text)
    expect(user, word)
    pick(user, right_click(user, text.index(word) + 2), "Keep this word")
    expect_said(user, "Added")
    assert added(user) == [kept]


def test_a_kept_word_is_one_of_my_words_until_it_is_erased(user):
    user.paste("I recieve it\nand they recieve")
    expect(user, "recieve", "recieve")
    pick(user, open_menu(user), "Keep this word")
    assert (underlined(user), added(user)) == ([], ["recieve"])
    expect_said(user, "Added “recieve”")
    user.press("F8")
    expect_said(user, "no doubtful words")
    user.window.pages.go_to(1)
    with user.answering("Erase everything"):
        user.window.pages.currentWidget().erase_button.click()
    user.qtbot.waitUntil(lambda: not added(user))
    user.window.pages.go_to(0)
    come_back(user)
    user.paste("I recieve it")
    expect(user, "recieve")


def test_importing_words_clears_their_underlines(user, tmp_path):
    user.paste("I recieve it tommorow")
    expect(user, "recieve", "tommorow")
    (path := tmp_path / "words.txt").write_text("recieve\n")
    user.window.pages.go_to(1).files.import_(path)
    expect(user, "tommorow")


def test_a_real_word_is_only_left_alone_and_only_in_this_text(user, monkeypatch):
    def proofread(self, text):
        return iter([Doubt(10, 15, "there", ["their"])] if text.startswith("They lost there") else [])

    monkeypatch.setattr(Keyboard, "proofread", proofread)
    user.paste("They lost there ")
    pick(user, open_menu(user), "Keep this word")
    expect_said(user, "left alone")
    user.type("keys")
    user.press("F8")
    expect_said(user, "no doubtful words")
    assert not added(user)
    user.press("Ctrl+Return")
    user.paste("They lost there keys")
    expect(user, "there")


@pytest.mark.parametrize("still_private", [True, False])
def test_private_text_stays_private_when_it_is_kept_or_corrected(user, on_disk, still_private):
    user.window.menus.private.setChecked(True)
    user.type("I recieve it tommorow. ")
    user.window.menus.private.setChecked(still_private)
    expect(user, "recieve", "tommorow")
    pick(user, open_menu(user), "Keep this word")
    pick(user, right_click(user, 5), "receive")
    assert (user.editor.text(), underlined(user)) == ("I receive it tommorow. ", [])
    user.quit()
    assert not any(map(on_disk, ["tommorow", "receive", "recieve"]))


def test_one_key_goes_round_the_doubtful_words(user):
    user.paste("I recieve it\n\n😀 See you tommorow at the house")
    assert go_to_next(user, (0, 2)) == "recieve"
    expect_said(user, "Did you mean “receive")
    assert go_to_next(user, (2, 10)) == "tommorow"
    assert go_to_next(user, (0, 2)) == "recieve"
    assert user.page.proofreading.remark() == "“recieve” is doubtful."
    user.press("Ctrl+End")
    user.press("F7")
    expect_said(user, "no doubtful word at the cursor")


@pytest.mark.parametrize("gap", ["\n", ""], ids=["many paragraphs", "one paragraph"])
def test_only_what_is_in_view_is_read_until_the_next_word_is_asked_for(user, read, tmp_path, gap):
    text = "I recieve it. " + (PLAIN + gap) * 1000 + "😀 See you tommorow. " + PLAIN
    (path := tmp_path / "long.txt").write_text(text, "utf-8")
    user.page.document.open_file(path)
    expect(user, "recieve")
    assert sum(map(len, read)) < len(text) / 5
    user.press("Ctrl+End")
    expect(user, "tommorow")
    assert sum(map(len, read)) < len(text) / 3
    assert go_to_next(user, (0, 2)) == "recieve"
    assert go_to_next(user, (1000, 10) if gap else (0, text.index("tommorow"))) == "tommorow"


def test_a_search_ends_when_the_writer_goes_on(user):
    user.paste("I recieve it\n")
    with user.busy_worker():
        user.press("F8")
        user.type("So")
    expect(user, "recieve")
    assert user.text == "I recieve it\nSo|"


def test_it_reads_nothing_while_it_is_off_or_the_language_is_chinese(start, read):
    user = start()
    user.paste("I recieve it")
    expect(user, "recieve")
    for switch in ("Underline doubtful words", "Switch between English and Chinese"):
        user.choose(switch)
        read.clear()
        user.paste(" now")
        user.press("F8")
        user.wait()
        assert (underlined(user), read, user.page.proofreading.next.isEnabled()) == ([], [], False)
        user.choose(switch)
        expect(user, "recieve")
    user.choose("Underline doubtful words")
    user.quit()
    assert not start().page.proofreading.correct.isEnabled()


def test_its_keys_are_listed_and_give_way_to_a_suggestion_key_from_before(start):
    user = start()
    user.choose("Keys")
    keys = QApplication.activeModalWidget().keys
    assert (keys["Correct this word"], keys["Next doubtful word"]) == ("F7", "F8")
    QApplication.activeModalWidget().close()
    user.page.session.bindings.rebind([["F8", "", ""], ["F2", "", ""], ["F3", "", ""]])
    user.quit()
    user = start()
    user.type("See you tomor")
    user.wait()
    user.press("F8")
    assert user.text == "See you tomorrow |"


@pytest.mark.parametrize(
    ("locale", "spelling"),
    [("en_GB", "british"), ("en_IN", "british"), ("en_US", "american"), ("en_CA", None), ("zh_HK", None), ("C", None)],
)
def test_the_spelling_starts_from_the_locale(start, monkeypatch, locale, spelling):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert start().keyboard.spelling == spelling


def test_a_chosen_spelling_is_remembered_and_goes_to_guests(start, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    user = start()
    user.choose("British: colour")
    assert user.keyboard.spelling == "british"
    user.quit()
    assert start(spelling="american").keyboard.spelling == "american"
    user = start()
    user.window.switch_presenting()
    assert user.keyboard.spelling == open_windows[-1].engine.keyboard.spelling == "british"


@pytest.mark.parametrize("word", ["AT&T", "Wi-Fi", "C++", "🍕"])
def test_a_term_or_an_emoji_in_the_bar_can_be_forgotten(user, qtbot, word):
    button = user.page.bar.buttons[0]
    button.offer(Suggestion(word, 0.5, ""))
    assert button.shortcut().isEmpty()
    QApplication.sendEvent(button, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint()))
    menu = QApplication.activePopupWidget()
    assert [each.iconText() for each in menu.actions()] == [f"Forget “{word}”"]
    with qtbot.waitSignal(user.page.bar.forgotten, check_params_cb=word.__eq__):
        menu.actions()[0].trigger()
    menu.close()
