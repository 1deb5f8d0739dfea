import shutil
from pathlib import Path

import pytest


@pytest.mark.parametrize("ending", [". ", "! ", "\n"])
def test_a_finished_sentence_is_learned_at_once(user, ending):
    user.type("Ask Zorvat about it")
    assert user.uses("zorvat") == 0
    user.type(ending)
    assert user.uses("zorvat") == 1


@pytest.mark.parametrize("keys", [["Ctrl+Return"], ["Ctrl+A", "Ctrl+C"], ["Ctrl+A", "Ctrl+X"]])
def test_copying_finishes_a_sentence(user, keys):
    user.type("Ask Zorvat")
    for each in keys:
        user.press(each)
    assert user.uses("zorvat") == 1


def test_saving_finishes_a_sentence_and_going_on_with_it_does_not_count_it_twice(user, tmp_path):
    user.type("Ask Zorvat")
    user.page.document.save_file(tmp_path / "note.txt")
    assert user.uses("zorvat") == 1
    user.type(" about it. ")
    assert user.uses("zorvat") == user.uses("about") == 1


def test_quitting_finishes_a_sentence_and_the_draft_does_not_count_it_again(start):
    first = start()
    first.type("Hello there. ")
    first.paste("Pasted Blixt. ")
    first.type("Ask Zorvat")
    first.quit()
    second = start()
    assert second.text == "Hello there. Pasted Blixt. Ask Zorvat|"
    second.type(". ")
    assert [second.uses(word) for word in ("hello", "blixt", "zorvat")] == [1, 0, 1]
    second.press("Ctrl+Return")
    second.type("zor")
    assert "Zorvat" in second.words()


def test_a_fixed_sentence_counts_instead(user, qtbot):
    user.type("Ask Zorvat about it. ")
    user.move_to(4, 10)
    user.type("Blixt")
    assert user.uses("zorvat") == 0
    qtbot.waitUntil(lambda: user.uses("blixt") == 1)
    assert [user.uses(word) for word in ("ask", "blix")] == [1, 0]


@pytest.mark.parametrize("keys", ["Backspace", "Ctrl+Z"])
def test_a_sentence_that_is_taken_back_no_longer_counts(user, keys):
    user.type("Ask Zorvat about it. ")
    assert user.uses("zorvat") == 1
    user.press(keys, 2)
    assert user.uses("zorvat") == 0


def test_a_cleared_message_stays_learned_once_even_if_undo_brings_it_back(user):
    user.type("Ask Zorvat. Ask Blixt")
    for keys in ("Ctrl+A", "Ctrl+C", "Delete", "Ctrl+Z", "Ctrl+Shift+Z"):
        user.press(keys)
        assert user.uses("zorvat") == 1
    assert user.text == "|"
    assert user.uses("blixt") == 1


def test_the_same_message_typed_again_counts_again(user):
    for _ in range(2):
        user.type("Ask Zorvat.")
        user.press("Ctrl+Return")
    assert user.uses("zorvat") == 2


def test_other_peoples_text_is_not_learned_but_what_is_typed_around_it_is(user, tmp_path):
    (tmp_path / "page.txt").write_text("Opened Quorn here.\nMore Quorn")
    user.page.document.open_file(tmp_path / "page.txt")
    user.wait()
    user.move_to(len(user.editor.text()))
    user.type(" and ")
    user.paste("Blixt.\nBlixt")
    for keys in ("Ctrl+Z", "Ctrl+Shift+Z"):
        user.press(keys)
    user.type(" met Zorvat. ")
    user.press("Ctrl+Return")
    assert [user.uses(word) for word in ("quorn", "blixt", "and", "zorvat")] == [0, 0, 1, 1]


def test_a_line_in_mid_text_is_learned_when_the_cursor_leaves_it(user):
    user.type("\nBye")
    user.move_to(0)
    user.type("Ask Zorvat")
    assert user.uses("ask") == 0
    user.press("Down")
    assert user.uses("zorvat") == 1


def test_a_draft_left_by_a_crash_comes_back_with_its_unfinished_sentence_still_to_learn(start, data_dir):
    data_dir.mkdir()
    shutil.copy(Path(__file__).parents[1] / "personal/formats/store-1.sqlite3", data_dir / "personal.sqlite3")
    user = start()
    assert user.text == "Pasted.\nAsk Zorvat. Dear Quornby|"
    user.press("Ctrl+Return")
    assert [user.uses(word) for word in ("pasted", "zorvat", "quornby")] == [0, 2, 1]


def test_cutting_a_word_fixes_its_sentence_and_cutting_a_sentence_leaves_it_learned(user):
    user.type("Come wiht me. Ask Zorvat. Bye")
    for start, end in ((5, 10), (9, 20)):
        user.move_to(start, end)
        user.press("Ctrl+X")
    for keys in ("Ctrl+Z", "Ctrl+Shift+Z", "End"):
        user.press(keys)
    assert [user.uses(word) for word in ("wiht", "come", "zorvat")] == [0, 1, 1]


def test_no_run_of_undos_and_redos_takes_back_a_message_that_was_sent(user):
    user.type("Ask Zorvat. ")
    user.press("Ctrl+Return")
    user.type("Ask Zorvat. ")
    for keys in ("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z"):
        user.press(keys)
        assert user.uses("zorvat") >= 1


@pytest.mark.parametrize("label", ["Password: ", "Your password:\n"])
def test_a_secret_after_a_pasted_label_is_not_learned(user, label):
    user.paste(label)
    user.type("zorvat\nBye")
    user.press("Ctrl+Return")
    assert (user.uses("zorvat"), user.uses("bye")) == (0, 1)


def test_a_damaged_draft_is_told_of_once(start, keyboard):
    keyboard.keep_draft("old", lambda: b'[]\n[[1, "\xef')
    keyboard.close()
    user = start()
    assert "draft was damaged" in user.window.notice.message.text()
    user.quit()
    assert start().window.notice.isHidden()


def test_a_name_follows_its_sign_off(user):
    for _ in range(3):
        user.type("Kind regards,\n\nFiona")
        user.press("Ctrl+Return")
    assert user.uses("fiona") == 3
    assert [user.keyboard.suggest(f"{line}\n")[0].text for line in ("Kind regards", "Dear Tom,")] == ["Fiona", "I"]
