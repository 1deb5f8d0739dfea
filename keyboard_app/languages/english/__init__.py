"""English spelling: what a writer may have meant."""
