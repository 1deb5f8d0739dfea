"""A predictive keyboard that learns how you write."""

from keyboard_app.errors import KeyboardError
from keyboard_app.keyboard import Keyboard
from keyboard_app.prediction.suggestion import Suggestion

__all__ = ["Keyboard", "KeyboardError", "Suggestion"]
__version__ = "0.1.0"
