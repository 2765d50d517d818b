"""A contest, its results and their marks: their formats, and how they are stored."""
