"""The page about the app itself."""
