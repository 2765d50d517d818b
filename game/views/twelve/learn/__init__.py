"""The puzzles of the card game's stages."""
