"""What the writer does while a file, a draft or a model is still on its way."""

import threading
from contextlib import contextmanager

import pytest

from keyboard_app.gui.frame.window import Window, open_windows
from keyboard_app.gui.options import Options
from keyboard_app.session.front import Lane


@contextmanager
def slow_disk(window):
    gate = threading.Event()
    window.engine.run(lambda: gate.wait(20), lane=Lane.SLOW)
    try:
        yield
    finally:
        gate.set()


@pytest.fixture
def letter(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ann")
    return tmp_path / "letter.txt"


def test_a_save_that_ends_late_does_not_name_the_next_text(user, letter):
    user.page.document.open_file(letter)
    user.wait()
    with slow_disk(user.window):
        user.press("Ctrl+S")
        user.press("Ctrl+Return")
        user.type("Other")
    user.wait()
    assert (user.page.document.path, user.page.document.is_unsaved, letter.read_text()) == (None, True, "Dear Ann")


def test_what_is_typed_while_a_file_is_saved_is_still_unsaved(user, letter):
    user.type("One")
    with slow_disk(user.window):
        user.page.document.save_file(letter)
        user.type(" two")
    user.wait()
    assert (user.page.document.path, user.page.document.is_unsaved, letter.read_text()) == (letter, True, "One")


def test_what_is_typed_while_a_file_opens_is_asked_about(user, letter):
    with user.answering("Cancel"), slow_disk(user.window):
        user.page.document.open_file(letter)
        user.type("Call the plumber")
    assert (user.text, user.page.document.path) == ("Call the plumber|", None)


def test_a_slow_opening_shows_and_can_be_cancelled(user, letter, qtbot):
    with slow_disk(user.window):
        user.page.document.open_file(letter)
        qtbot.waitUntil(user.page.loading.isVisible)
        user.page.loading.cancel_button.click()
    user.wait()
    assert (user.text, user.page.loading.isVisible()) == ("|", False)


def test_a_file_opened_at_once_does_not_replace_the_draft_unasked(start, letter, data_dir):
    user = start()
    user.type("My draft")
    user.quit()
    window = Window(Options(data_dir))
    window.write.document.open_file(letter)
    with user.answering("Cancel"):
        pass
    assert (start(window).text, window.write.document.path) == ("My draft|", None)


def test_the_last_choice_of_model_counts(user):
    with slow_disk(user.window):
        for model in ("neural", "ngram", "bigram"):
            user.window.model_switch.choose(model)
    user.wait()
    assert (user.window.engine.keyboard.model_name, user.window.settings.model) == ("bigram", "bigram")


def test_presenting_twice_at_once_opens_one_window(user, qtbot):
    user.window.switch_presenting()
    user.window.switch_presenting()
    qtbot.waitUntil(user.window.isHidden)
    assert [window.options.present for window in open_windows] == [False, True]


@pytest.mark.parametrize("changed_elsewhere", [False, True])
def test_a_saved_text_comes_back_with_its_name_unless_the_file_has_changed(start, letter, changed_elsewhere):
    user = start()
    user.type("Hello")
    user.page.document.save_file(letter)
    user.wait()
    user.quit()
    if changed_elsewhere:
        letter.write_text("Newer work")
    user = start()
    assert (user.text, user.page.document.is_unsaved) == ("Hello|", changed_elsewhere)
    assert user.page.document.path == (None if changed_elsewhere else letter)


def test_keys_saved_start_over_with_an_opened_file(user, letter):
    user.type("Some words")
    user.page.document.open_file(letter)
    user.wait()
    user.type("Hi ")
    user.wait()
    assert user.page.keys_saved.text() == "Keys saved: 0 of 4 (0%)"


def test_the_title_shows_a_change_that_began_by_emptying_the_box(user, letter):
    user.page.document.open_file(letter)
    user.wait()
    user.press("Ctrl+A")
    user.type("\bnew")
    assert user.window.windowTitle().startswith("letter.txt •")


def test_keys_saved_come_back_with_an_undone_copy(user):
    user.type("Hello there")
    for keys in ("Ctrl+Return", "Ctrl+Z"):
        user.press(keys)
    user.wait()
    assert user.page.keys_saved.text() == "Keys saved: 0 of 12 (0%)"


@pytest.mark.parametrize("has_loaded", [False, True])
def test_a_presentation_carries_on_with_the_chosen_model(user, start, has_loaded):
    user.window.model_switch.choose("bigram")
    model = user.keyboard.model if has_loaded else None
    user.window.switch_presenting()
    presenter = start(open_windows[-1])
    assert presenter.window.engine.keyboard.model_name == "bigram"
    assert (presenter.keyboard.model is model) == has_loaded
