"""A teacher's classes: reading a list of names, and finding the pupil whom a name means."""
