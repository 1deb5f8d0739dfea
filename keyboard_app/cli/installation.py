"""The commands about this copy of the app."""

import sys
from argparse import Namespace
from importlib import import_module

from keyboard_app.cli.console import show
from keyboard_app.errors import KeyboardError


def menu_entry(options: Namespace) -> None:
    from keyboard_app.installation import menu_entry

    entry = menu_entry.remove() if options.remove else menu_entry.add()
    show(options, {"entry": str(entry)}, [f"{'Removed' if options.remove else 'Added'} {entry}."])


def check(options: Namespace) -> None:
    from keyboard_app.gui.startup.trial import first_suggestions
    from keyboard_app.installation import imports

    with first_suggestions() as (system, words):
        show(options, {"window_system": system, "words": words}, [f"The window ({system}) offers: {', '.join(words)}"])
        sys.stdout.flush()
    try:
        for name in [*imports.own_modules(), *sorted(imports.libraries())]:
            import_module(name)
    except ImportError as error:
        raise KeyboardError(f"A part of the app is missing: {error}") from error
