"""Showing why the keyboard suggests what it does. Nothing here uses Qt."""
