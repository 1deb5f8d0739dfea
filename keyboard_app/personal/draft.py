"""The text box as it is stored: a line of JSON about it, then one for each paragraph."""

import json
from typing import NamedTuple

from keyboard_app.errors import StoreError
from keyboard_app.personal.paragraph import Paragraph


class Draft(NamedTuple):
    paragraphs: list[Paragraph]
    waiting: list[tuple[int, str]]
    """The sentences that have not been learned yet, each after its paragraph's number."""
    file: str = ""
    """The path that the text was opened from or saved to."""

    def pack(self) -> bytes:
        lines = [paragraph.packed for paragraph in self.paragraphs]
        is_empty = all(line == b"[]" for line in lines)
        about = {"waiting": self.waiting, "file": self.file} if self.file else self.waiting
        return b"" if is_empty else b"\n".join([json.dumps(about).encode(), *lines])

    @classmethod
    def unpack(cls, packed: bytes) -> "Draft":
        head, *lines = packed.split(b"\n")
        try:
            about, numbers = json.loads(head), range(len(lines))
            waiting, file = (about["waiting"], str(about["file"])) if isinstance(about, dict) else (about, "")
            return cls([*map(Paragraph.unpack, lines)], [(numbers[index], text) for index, text in waiting], file)
        except (ValueError, TypeError, LookupError) as error:
            raise StoreError("Your draft was damaged, and could not be brought back.") from error
