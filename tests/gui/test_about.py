from PySide6.QtWidgets import QTextBrowser

from keyboard_app.gui.frame.about import About, Licences


def test_the_about_box_meets_qts_terms(user, qtbot):
    user.choose("About Keyboard App")
    about = user.window.findChild(About)
    assert "The Qt Company" in about.findChild(QTextBrowser).toPlainText()
    about.licences_button.click()
    dialog = about.findChild(Licences)
    for title in ("GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE"):
        qtbot.waitUntil(lambda title=title: title in dialog.text.toPlainText())
    dialog.reject()
    about.reject()
