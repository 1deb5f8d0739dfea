"""From the text before the cursor to ranked, cased suggestions."""
