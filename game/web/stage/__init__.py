"""Shows a scene on two canvases, with real controls over them."""
