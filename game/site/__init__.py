"""Builds and serves the site. CPython only: never sent to the browser."""
