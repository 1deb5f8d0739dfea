"""The panel that shows why the keyboard suggests what it does."""
