"""Multiple of Twelve: a card race of mental arithmetic."""
