"""The text box as it is stored: a line of JSON that lists the waiting sentences, then one for each paragraph."""

import json
from typing import NamedTuple

from keyboard_app.errors import StoreError
from keyboard_app.personal.paragraph import Paragraph


class Draft(NamedTuple):
    paragraphs: list[Paragraph]
    waiting: list[tuple[int, str]]
    """The sentences that have not been learned yet, each after its paragraph's number."""

    def pack(self) -> bytes:
        lines = [paragraph.packed for paragraph in self.paragraphs]
        is_empty = all(line == b"[]" for line in lines)
        return b"" if is_empty else b"\n".join([json.dumps(self.waiting).encode(), *lines])

    @classmethod
    def unpack(cls, packed: bytes) -> "Draft":
        head, *lines = packed.split(b"\n")
        try:
            numbers = range(len(lines))
            return cls([*map(Paragraph.unpack, lines)], [(numbers[index], text) for index, text in json.loads(head)])
        except (ValueError, TypeError, LookupError) as error:
            raise StoreError("Your draft was damaged, and could not be brought back.") from error
