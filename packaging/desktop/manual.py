"""The manual page, made from the command's own parser."""

from argparse_manpage.manpage import Manpage
from identity import NAME, SUMMARY

from keyboard_app import __version__
from keyboard_app.cli.parser import build_parser

_FILES = """\
.TP
.I ~/.local/share/keyboard-app
Your personal model, drafts and settings.
.TP
.I ~/.local/state/keyboard-app/log/errors.log
Unexpected errors. It holds nothing that you typed."""


def page() -> str:
    manual = Manpage(build_parser())
    manual.description, manual.source, manual.manual = SUMMARY.lower(), f"{NAME} {__version__}", "User Commands"
    manual.add_section("files", ">", _FILES)
    return f"{manual}\n"
