"""The front page, the list of games in progress, and the page into which a link is pasted."""
