"""English: words between spaces, and a speller for their slips."""

from typing import TYPE_CHECKING

from keyboard_app.languages.english.word_lists import WordLists
from keyboard_app.languages.language import Language
from keyboard_app.paths import RESOURCES

if TYPE_CHECKING:
    from keyboard_app.languages.english.speller import Speller


class English(Language):
    code = "en"
    model_name = "english.model"
    has_network = True
    word_lists = WordLists(RESOURCES / code)
    given_names = ("john", "mary", "david", "sarah", "james", "anna", "michael", "lisa", "peter", "susan", "paul")

    def speller(self) -> "Speller":
        from keyboard_app.languages.english.speller import Speller  # Start-up need not wait for its libraries.

        return Speller(RESOURCES / self.code)


LANGUAGE = English()
