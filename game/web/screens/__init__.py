"""One module for each screen that a route can open."""
