"""Words, sentences, letter case and edits: pure functions of text."""
