"""The teacher's pages for a contest and for a class."""
