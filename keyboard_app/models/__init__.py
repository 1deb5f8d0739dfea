"""Language models: the back-off n-gram table, and its training, mixing, pruning and files."""
