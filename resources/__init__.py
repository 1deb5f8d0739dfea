"""The models and pictures that ship with the app."""
