"""The map of stages, the pages on which a stage is played, and the illustrated rules."""
