from keyboard_app.gui.frame.window import open_windows


def test_a_presentation_offers_no_sensitive_word_even_unfiltered(user, start):
    user.press("F5")
    presenter = start(open_windows[-1])
    presenter.keyboard.filtered = False
    presenter.type("I want to commit suici")
    assert "suicide" not in presenter.words()


def test_a_lesson_comes_along_without_such_sentences(user, start, qtbot):
    lab = user.window.pages.go_to(2)
    qtbot.waitUntil(lambda: 0 in lab.lessons and lab.lessons[0].result is not None, timeout=30_000)
    lab.lessons[0].source.box.setPlainText("We like porn. Our own class text.")
    qtbot.waitUntil(lambda: "porn" in lab.lessons[0].result.sentence)
    user.press("F5")
    page = start(open_windows[-1]).window.pages.go_to(2)
    qtbot.waitUntil(lambda: 0 in page.lessons and page.lessons[0].source.text() == "Our own class text.")
