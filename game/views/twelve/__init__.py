"""How Multiple of Twelve looks and speaks."""
