"""tqdm's bar, for a program of one process."""

import threading

from tqdm import tqdm


class TerminalBar(tqdm):  # type: ignore[type-arg]
    pass


# Its own lock is multiprocessing's, which on macOS starts a helper by running the app a second time.
TerminalBar.set_lock(threading.RLock())
