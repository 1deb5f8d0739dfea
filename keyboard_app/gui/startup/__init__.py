"""Starting Qt, and saying plainly when that or anything else goes wrong."""
