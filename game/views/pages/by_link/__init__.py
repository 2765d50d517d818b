"""What a game that is played by link shows and asks."""
