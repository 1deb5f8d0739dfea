"""The Lab page and its lessons."""
