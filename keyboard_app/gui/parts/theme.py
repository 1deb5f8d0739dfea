"""The app's colours, in light and dark."""

from dataclasses import asdict, dataclass
from typing import cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from keyboard_app.paths import RESOURCES

_SMALLEST_POINTS = 10.0


@dataclass(frozen=True)
class Colors:
    window: str
    card: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    fill: str
    soft_fill: str
    warning: str
    doubt: str
    series: tuple[str, ...]
    """For charts. They stay apart for people who cannot tell red from green."""


LIGHT = Colors(
    window="#f3f4f8",
    card="#ffffff",
    line="#d3d7e2",
    text="#1a1e2b",
    muted="#596175",
    accent="#3355d8",
    on_accent="#ffffff",
    fill="#c9d6ff",
    soft_fill="#e3e9fb",
    warning="#fff1c9",
    doubt="#c8402f",
    series=("#3355d8", "#6fb7ec", "#a9b0c2", "#e69500", "#12917a", "#a8489c"),
)
DARK = Colors(
    window="#15171e",
    card="#20232d",
    line="#3a3f4f",
    text="#edeff6",
    muted="#a8b0c4",
    accent="#93abff",
    on_accent="#11162b",
    fill="#344479",
    soft_fill="#2c3450",
    warning="#4a3c14",
    doubt="#ff9484",
    series=("#6d8cff", "#9fd6fa", "#707890", "#f2ae30", "#2fbfa3", "#d987cf"),
)


def colors() -> Colors:
    """The colours in use, for widgets that paint themselves."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


class Theme(QObject):
    """Follows the system's light or dark setting, unless told to keep to one."""

    def __init__(self, choice: str, window: QWidget, points: int = 0) -> None:
        """`points` makes all text at least that large."""
        super().__init__(window)
        self._window = window
        self._points = points
        self._application = cast(QApplication, QApplication.instance())
        self._application.styleHints().colorSchemeChanged.connect(self._apply)
        if self._application.property("system_is_dark") is None:
            # Some desktops tell Qt no scheme and give it only a palette, which ours is about to replace.
            self._application.setProperty("system_is_dark", colors() is DARK)
            self._application.setStyle("Fusion")
            font = self._application.font()
            font.setPointSizeF(max(_SMALLEST_POINTS, font.pointSizeF()))
            self._application.setFont(font)
        self.choose(choice)

    def choose(self, choice: str) -> None:
        self._choice = choice
        self._apply()

    def _apply(self) -> None:
        scheme = self._application.styleHints().colorScheme()
        system_is_dark = scheme == Qt.ColorScheme.Dark or (
            scheme == Qt.ColorScheme.Unknown and self._application.property("system_is_dark")
        )
        chosen = {"light": LIGHT, "dark": DARK}.get(self._choice, DARK if system_is_dark else LIGHT)
        sheet = (RESOURCES / "style.qss").read_text(encoding="utf-8").replace("@folder", RESOURCES.as_posix())
        for name, color in asdict(chosen).items():
            sheet = sheet.replace(f"@{name};", f"{color};")
        if self._points > self._application.font().pointSize():
            sheet += f"* {{ font-size: {self._points}pt }}"
        if (
            palette := _palette(chosen)
        ).window() != self._application.palette().window() or not self._window.styleSheet():
            self._application.setPalette(palette)
        if sheet != self._window.styleSheet():
            self._window.setStyleSheet(sheet)  # The application's sheet takes five times as long to change.


def _palette(colors: Colors) -> QPalette:
    palette = QPalette(QColor(colors.card), QColor(colors.window))
    role = QPalette.ColorRole
    for color, roles in (
        (colors.card, (role.Base, role.Button, role.ToolTipBase)),
        (colors.window, (role.Window, role.AlternateBase)),
        (colors.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colors.muted, (role.PlaceholderText,)),
        (colors.accent, (role.Highlight, role.Accent, role.Link)),
        (colors.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    faint = QColor(colors.muted)
    faint.setAlphaF(0.6)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faint)
    return palette


def between(start: str, end: str, share: float) -> QColor:
    """The colour that is `share` of the way from one to the other."""
    first, last = QColor(start), QColor(end)
    channels = ((first.redF(), last.redF()), (first.greenF(), last.greenF()), (first.blueF(), last.blueF()))
    return QColor.fromRgbF(*(low + share * (high - low) for low, high in channels))
