"""Open dice: Plink with all the rolls on show, and exactly one way to share the empty holes among them."""
