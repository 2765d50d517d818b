"""Open dice: its table, its words and its review."""
