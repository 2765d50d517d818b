"""The page that leads to every tool."""
