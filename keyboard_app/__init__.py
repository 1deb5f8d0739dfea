"""A predictive keyboard that learns how you write."""

__version__ = "0.1.0"
