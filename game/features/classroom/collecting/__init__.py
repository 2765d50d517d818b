"""Taking results in from links, pasted text and the teacher's other devices."""
