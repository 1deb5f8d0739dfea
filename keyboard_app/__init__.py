"""A predictive keyboard that learns how you write."""

from typing import TYPE_CHECKING

from keyboard_app.errors import KeyboardError
from keyboard_app.prediction.suggestion import Suggestion

if TYPE_CHECKING:
    from keyboard_app.keyboard import Keyboard

__all__ = ["Keyboard", "KeyboardError", "Suggestion"]
__version__ = "0.1.0"


def __getattr__(name: str) -> "type[Keyboard]":
    """`Keyboard` is imported on first use, so that the command can set the process up before numpy loads."""
    if name != "Keyboard":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from keyboard_app.keyboard import Keyboard

    return Keyboard
