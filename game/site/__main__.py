"""`python -m game.site`: the command line, from a checkout."""

from game.site.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
