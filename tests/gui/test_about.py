from PySide6.QtWidgets import QTextBrowser

from keyboard_app.gui.frame.about import About, Licences


def test_the_about_box_meets_qts_terms(user):
    user.choose("About Keyboard App")
    about = user.window.findChild(About)
    assert "The Qt Company" in about.findChild(QTextBrowser).toPlainText()
    about.licences_button.click()
    dialog = about.findChild(Licences)
    text = dialog.text.toPlainText()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "GNU GENERAL PUBLIC LICENSE" in text
    dialog.reject()
    about.reject()
