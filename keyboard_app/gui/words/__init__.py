"""The My words page: what the keyboard has learned, in its owner's hands."""
