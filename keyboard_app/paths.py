"""Where the app's own files are, and where it keeps things for the current user."""

from importlib import import_module
from pathlib import Path

import platformdirs

APP_ID = "keyboard-app"
RESOURCES = Path(import_module("keyboard_app.resources").__path__[0])


def data_dir(chosen: Path | str | None = None) -> Path:
    if chosen is not None:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path(APP_ID, appauthor=False)


def cache_dir() -> Path:
    return platformdirs.user_cache_path(APP_ID, appauthor=False)


def log_dir() -> Path:
    return platformdirs.user_log_path(APP_ID, appauthor=False)
