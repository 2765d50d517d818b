"""The card game's part of Learn: its stages, the ideas that they teach, and how their hands are dealt."""
