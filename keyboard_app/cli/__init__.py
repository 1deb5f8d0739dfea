"""The `keyboard-app` command."""

import io
import os
import sys
from collections.abc import Sequence

from keyboard_app.cli.parser import build_parser
from keyboard_app.errors import KeyboardError


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows would otherwise get the local code page, which lacks most letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    options = build_parser().parse_args(arguments)
    try:
        options.run(options)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardError as error:
        print(f"keyboard-app: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has all it wants, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
