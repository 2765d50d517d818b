"""The benchmark: `./run bench [SECTION ...]`. Each module with a `main` is a section."""
