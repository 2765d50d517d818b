"""The browser's own services, each behind a small Python face."""
