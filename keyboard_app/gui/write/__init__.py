"""The Write page: the text box and its suggestion bar."""
