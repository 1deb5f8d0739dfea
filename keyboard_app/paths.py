"""Where the app keeps things for the current user."""

from pathlib import Path

import platformdirs

APP_ID = "keyboard-app"


def data_dir(chosen: Path | str | None = None) -> Path:
    if chosen is not None:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path(APP_ID, appauthor=False)


def cache_dir() -> Path:
    return platformdirs.user_cache_path(APP_ID, appauthor=False)


def log_dir() -> Path:
    return platformdirs.user_log_path(APP_ID, appauthor=False)
