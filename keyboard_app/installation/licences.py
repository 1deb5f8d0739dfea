"""The credits and licences of the models and libraries, for the About box and the packages."""

import re
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from keyboard_app import paths
from keyboard_app.paths import RESOURCES

TEXTS = RESOURCES / "licences"
BUNDLED = TEXTS / "bundled.notices"
"""A self-contained app has this file, since only its build knows all that went into it."""

_NOTICE_FILE = re.compile(r"(licen[cs]e|copying|notice|third.?party.?notices)(?!.*\.pyc?$)", re.IGNORECASE)


def credits() -> str:
    """As Markdown."""
    return "\n\n".join(path.read_text("utf-8") for path in [*sorted(RESOURCES.glob("*/CREDITS.md")), TEXTS / "Qt.md"])


def licences() -> str:
    """The app's own, then each library's, as plain text."""
    return BUNDLED.read_text("utf-8") if BUNDLED.exists() else licences_of(_installed_with(paths.APP_ID))


def licences_of(distributions: Iterable[metadata.Distribution]) -> str:
    ordered = sorted(distributions, key=lambda each: (each.name != paths.APP_ID, each.name.lower()))
    # Some libraries, Qt among them, name their licence without shipping its text.
    shared = (section(path.stem, path.read_text("utf-8")) for path in sorted(TEXTS.glob("*.txt")))
    return "".join([*map(_notice, ordered), *shared])


def section(title: str, text: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n"


def _notice(distribution: metadata.Distribution) -> str:
    fields = distribution.metadata
    named = fields.get_all("License-Expression") or fields.get_all("License")
    named = named or [each for each in fields.get_all("Classifier", []) if each.startswith("License")]
    files = [Path(file.locate()) for file in distribution.files or [] if _is_notice(file)]
    texts = (file.read_bytes().decode(errors="replace") for file in files if file.is_file())
    return section(f"{distribution.name} {distribution.version}", "\n\n".join(dict.fromkeys([*named, *texts])))


def _is_notice(file: metadata.PackagePath) -> bool:
    return bool(_NOTICE_FILE.match(file.name)) or (file.parts[0].endswith(".dist-info") and "licenses" in file.parts)


def _installed_with(name: str) -> Iterable[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    wanted = [name]
    while wanted:
        try:
            distribution = metadata.distribution(wanted.pop())
        except metadata.PackageNotFoundError:  # It is for another system.
            continue
        if distribution.name not in found:
            found[distribution.name] = distribution
            needs = (each for each in distribution.requires or [] if "extra ==" not in each)
            wanted += (re.split(r"[^\w.-]", each)[0] for each in needs)
    return found.values()
