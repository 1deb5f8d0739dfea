"""Reading and writing the user's own files."""
