"""How the window was asked to start."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    data_dir: Path | None = None
    model: str | None = None
    language: str | None = None
    guest: bool = False
    filtered: bool = True
    present: bool = False
    spelling: str | None = None
