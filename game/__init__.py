"""Table Twelve: The Dirty Dozen and Multiple of Twelve."""

__version__ = "1.0.0"
