"""Showing the interface in the system's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from keyboard_app.errors import KeyboardError, Message
from keyboard_app.paths import RESOURCES


def system_language() -> str:
    """Chinese if the system prefers it to English."""
    codes = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in codes if code in ("en", "zh")), "en")


def translate(application: QCoreApplication, language: str) -> list[QTranslator]:
    """Install our translation and Qt's own, for its standard buttons and dialogs."""
    if language != "zh":
        return []
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translators = [QTranslator(application), QTranslator(application)]
    for translator, file in zip(translators, (f"{qt_folder}/qtbase_zh_CN", f"{RESOURCES}/zh/interface"), strict=True):
        if translator.load(file):
            application.installTranslator(translator)
    return translators


def translated(said: str | KeyboardError) -> str:
    """What the Qt-free code said, in the interface's language."""
    text = said.args[0] if isinstance(said, KeyboardError) else said
    if not isinstance(text, Message):
        return QCoreApplication.translate("Messages", text)
    values = {
        name: translated(each) if isinstance(each, Message | KeyboardError) else each
        for name, each in text.values.items()
    }
    return QCoreApplication.translate("Messages", text.template).format(**values)
