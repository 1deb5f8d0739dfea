"""Times the product as users meet it. Run `python -m benchmarks --help`."""
