"""A table is the controller of one game on the play screen: presses in, actions and scenes out."""
