"""Class contests: what the teacher sets, what pupils hand in, and what it all adds up to."""
