"""What the writer has taught the keyboard, and the store that keeps it."""
