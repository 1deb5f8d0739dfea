import argparse
import os
import subprocess
import sys
from importlib import import_module

SUITES = ["keyboard", "commands", "personal", "chinese", "neural", "window", "proofreading", "stalls", "endurance"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="The window's suites need a display.")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)} (default: all)")
    suites = parser.parse_args().suites or SUITES
    if unknown := set(suites) - set(SUITES):
        parser.error(f"no such suite: {', '.join(unknown)}")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the app does.
    if len(suites) == 1:
        import_module(f"benchmarks.{suites[0]}").run()
    else:  # A process each, so that one's memory is not counted against the next.
        for suite in suites:
            subprocess.run([sys.executable, "-m", "benchmarks", suite], check=True)


main()
