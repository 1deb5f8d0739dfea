"""The computations of the Lab's lessons. Nothing here uses Qt."""
