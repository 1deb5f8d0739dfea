"""Questions and file dialogs. A dialog shuts out the on-screen keyboard, so it gets keys of its own."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QGridLayout, QLineEdit, QMessageBox, QWidget

from keyboard_app.gui.parts.key_pad import KeyPad

_KEYS_HEIGHT = 170


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def show_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def close_button(dialog: QDialog) -> QDialogButtonBox:
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, dialog)  # Its parent's style leaves out icons.
    box.rejected.connect(dialog.reject)
    return box


def ask(parent: QWidget, question: str, *answers: str) -> int | None:
    """The index of the chosen answer, or None for Cancel, which is the default."""
    box = QMessageBox(QMessageBox.Icon.Question, "", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return next((index for index, each in enumerate(buttons) if each is box.clickedButton()), None)


def keys_for_dialog(parent: QWidget) -> KeyPad | None:
    """New keys, if the window is showing the on-screen keyboard."""
    if not any(each.isVisible() for each in parent.window().findChildren(KeyPad)):
        return None
    keys = KeyPad()
    keys.setMinimumSize(3 * _KEYS_HEIGHT, _KEYS_HEIGHT)
    return keys


def files_to_open(
    parent: QWidget, title: str, kinds: str, *, several: bool = False, folder: Path | None = None
) -> list[Path]:
    dialog = QFileDialog(parent, title, str(folder or documents_folder()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def folder_to_open(parent: QWidget, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(documents_folder()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


def file_to_save(parent: QWidget, title: str, kinds: str, proposed: Path) -> Path | None:
    """A name without an ending gets the proposed one's, before the dialog asks about replacing a file."""
    dialog = QFileDialog(parent, title, str(proposed), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposed.suffix)
    if keys := keys_for_dialog(parent):
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
        if isinstance(grid := dialog.layout(), QGridLayout):
            grid.addWidget(keys, grid.rowCount(), 0, 1, -1)
        for field in dialog.findChildren(QLineEdit):
            field.setCompleter(None)  # type: ignore[arg-type]  # Its list would cover the keys.
    return next(iter(_chosen(dialog)), None)


def _chosen(dialog: QFileDialog) -> list[Path]:
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return [*map(Path, names)]
