import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from keyboard_app.gui.frame.window import open_windows


@pytest.fixture
def panel(user):
    assert user.page.panel is None
    user.press("Ctrl+E")
    return user.page.panel


def highlighted(user):
    return [each.cursor.selectedText() for each in user.editor.extraSelections()]


def test_the_panel_explains_the_bar_and_stops_when_it_is_closed(user, panel):
    user.type("😀 Do you want to go to the st")
    assert user.words() == [each.suggestion.text for each in panel.chart.candidates[:3]]
    assert len(panel.chart.candidates) == 10
    assert panel.sentence.text().startswith("After “to the”")
    assert highlighted(user) == ["to the st"]
    user.type("\b\bresturant")
    user.wait()
    assert panel.sentence.text().startswith("A correction")
    user.press("Ctrl+E")
    user.type(" and ")
    user.wait()
    assert (highlighted(user), panel.sentence.text()[:12]) == ([], "A correction")


def test_a_finished_sentence_shows_what_was_learned(user, panel):
    user.type("I met Zorvat. ")
    assert user.uses("zorvat") == 1
    assert "“Zorvat” after “I met”\nalmost none → " in panel.learned.text()


def test_side_by_side(user, panel, qtbot):
    user.type("Thank you very ")
    panel.tabs.setCurrentIndex(1)
    view = panel.side_by_side
    qtbot.waitUntil(lambda: "Choose “Neural”" in view.words["neural"].text())
    assert (view.words["unigram"].text()[:4] != "much", view.words["trigram"].text()[:4]) == (True, "much")
    assert view.saved["trigram"].text().startswith("saves")


def test_surprise_colours_only_the_words_in_view(user, panel, qtbot):
    user.paste("Filler line.\n" * 2000 + "😀 Thank you very Zorvat.")
    panel.surprise.trigger()
    qtbot.waitUntil(lambda: "Zorvat" in highlighted(user))
    assert len(highlighted(user)) < 200
    assert "It expected: much" in panel.colors.describe(user.editor.textCursor().position() - 3)


def test_what_the_model_writes_is_one_undo_and_is_never_learned(user, panel, qtbot):
    user.type("Well. ")
    panel.improviser.pace.setInterval(0)
    panel.let_it_write.trigger()
    qtbot.waitUntil(lambda: not panel.let_it_write.isChecked())
    assert len(user.text.split()) > 10
    user.press("Ctrl+A")
    user.press("Ctrl+C")
    assert [entry.key for entry in user.keyboard.words()] == ["well"]
    user.press("Ctrl+Z")
    assert user.editor.text() == "Well. "


def test_typing_stops_the_model_writing(user, panel):
    panel.let_it_write.trigger()
    user.type("x")
    assert not panel.let_it_write.isChecked()


def test_the_on_screen_keyboard_types_and_lights_up(user):
    user.press("Ctrl+K")
    board = user.page.screen_keyboard
    for face in ["⇧", *"it1", "⌫", *" ", "⇧", "⇧", *"ok", "⇧", "←", "→", "?", "↵", "q"]:
        QTest.mouseClick(board.shift if face == "⇧" else board.keys[face], Qt.MouseButton.LeftButton)
    assert user.text == "It OK?\nq|"
    user.wait()
    assert max(board.keys.values(), key=lambda key: key.glow).face == "u"


def test_keys_saved_counts_every_key_and_no_pasted_text(user):
    user.paste("Pasted. ")
    user.type("See you tomx\bo")
    user.accept("tomorrow")
    user.wait()
    assert user.page.keys_saved.text() == "Keys saved: 1 of 18 (6%)"


def test_the_tour_is_offered_once_and_follows_the_typing(start):
    user = start()
    tour = user.window.tour
    tour.next_button.click()
    for number, typed in enumerate(["Thank you ", "for the me\t", "that you sent to", " Zorvat. ", "Zor"], 1):
        assert tour.message.text().startswith(f"{number}/6")
        for character in typed:
            user.type(character)
            user.wait()
    assert tour.message.text().startswith("6/6")
    user.quit()
    assert start().window.tour.isHidden()


def test_presenting_is_full_screen_on_the_guest_profile(start, qtbot):
    owner = start()
    owner.type("Ask Zorvat. ")
    owner.press("F5")
    presenter = start(open_windows[-1])
    presenter.type("Zor")
    assert (presenter.window.isFullScreen(), presenter.page.panel.isVisible()) == (True, True)
    assert "Zorvat" not in presenter.words()
    presenter.press("Esc")
    qtbot.waitUntil(owner.window.isVisible)
    assert (owner.text, owner.window.isFullScreen()) == ("Ask Zorvat. |", False)


def test_the_panel_admits_to_a_word_that_the_model_lacks(user, panel):
    user.type("Xqzvw ")
    user.wait()
    assert panel.sentence.text().startswith("The model does not know “Xqzvw”.")


def test_a_word_that_was_only_pasted_is_not_called_yours(user):
    user.paste("Ask Zorvat. ")
    user.type("Zor")
    assert user.words()[0] == "Zorvat"
    assert not user.page.bar.buttons[0].suggestion.personal
