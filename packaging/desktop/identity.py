"""How the packages name the app."""

from importlib.metadata import metadata

from keyboard_app.paths import APP_ID

NAME = "Keyboard App"
SUMMARY = "Predictive keyboard that learns how you write"
DESCRIPTION = (
    "After each key, it offers the three likeliest words. It learns your words\n"
    "and phrases as you write, and what you write stays on your computer."
)
LICENCE = metadata(APP_ID)["License-Expression"]
AUTHORS = "The Keyboard App authors"

# The formats demand these three, and the project has no domain yet.
REVERSE_DOMAIN_ID = "org.example.KeyboardApp"
HOMEPAGE = "https://example.org/keyboard-app"
EMAIL = "keyboard-app@example.org"
