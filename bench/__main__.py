"""Runs the sections that are named, or all of them. Exits with 1 if any misses a target."""

import argparse
import sys
from importlib import import_module
from pathlib import Path


def sections() -> list[str]:
    """The modules here that have a `main`, which returns how many of its targets were missed."""
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [module.stem for module in modules if "\ndef main(" in module.read_text(encoding="utf-8")]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SECTION", help=", ".join(sections()))
    names = parser.parse_args().names or sections()
    if unknown := [name for name in names if name not in sections()]:
        parser.error(f"there is no section {unknown[0]!r}; choose from {', '.join(sections())}")
    del sys.argv[1:]
    missed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        if import_module(f"bench.{name}").main():
            missed.append(name)
    print(f"\nTargets missed in: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
