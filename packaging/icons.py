"""Draws the icons for Windows and macOS from `resources/icon.svg`. Run it, with Pillow, when that changes."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize  # noqa: TID251
from PySide6.QtGui import QImageReader  # noqa: TID251

RESOURCES = Path(__file__).resolve().parents[1] / "resources"

if __name__ == "__main__":
    reader = QImageReader(str(RESOURCES / "icon.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    picture = Image.fromqimage(reader.read())
    for name in ("icon.ico", "icon.icns"):
        picture.save(RESOURCES / name)
