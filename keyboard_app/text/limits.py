"""How much text a box in the window takes."""

from keyboard_app.errors import KeyboardError, message

MAX_BOX_CHARACTERS = 10_000_000
MAX_PARAGRAPH_CHARACTERS = 2_000_000
"""Qt lays out the whole paragraph on each key, which at this length takes most of a second."""


def check_fits_a_box(text: str, beside: int = 0) -> None:
    """`beside` is how many characters are there already."""
    if len(text) + beside > MAX_BOX_CHARACTERS:
        raise KeyboardError(
            message("That is too much text: the box holds {most:,} characters.", most=MAX_BOX_CHARACTERS)
        )
    if len(text) > MAX_PARAGRAPH_CHARACTERS and max(map(len, text.splitlines())) > MAX_PARAGRAPH_CHARACTERS:
        raise KeyboardError(
            message("That text has a paragraph of more than {most:,} characters.", most=MAX_PARAGRAPH_CHARACTERS)
        )
