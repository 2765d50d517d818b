"""How The Dirty Dozen looks and speaks."""
