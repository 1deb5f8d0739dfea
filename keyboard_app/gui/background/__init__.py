"""The keyboard on other threads, so that the window's never waits for it."""
