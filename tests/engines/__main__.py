"""Plays the built site in other browser engines, over WebDriver, and fails on any error of the page."""

import argparse
import sys
from pathlib import Path

from selenium.common.exceptions import WebDriverException

from tests.browser import namespace
from tests.engines.drivers import ENGINES, Missing
from tests.engines.tour import TOUR
from tests.engines.visitor import Visitor, take_tour
from tests.engines.watched import serving

TOGETHER = "together"
CHOICES = [*ENGINES, TOGETHER]


def passes(engine, server, shots):
    try:
        with ENGINES[engine](server) as browser:
            print(f"{engine} {browser.capabilities['browserVersion']}", flush=True)
            return take_tour(TOUR, Visitor(browser, server.url, shots / engine))
    except Missing as error:
        print(f"{engine} was not tried: {error}")
    except WebDriverException as error:
        print(f"{engine} could not be driven: {error.msg}")
    return False


def passes_together(shots):
    try:
        return not namespace.run([sys.executable, "-m", "tests.engines.pairing", shots]).returncode
    except namespace.NoNamespaceError as error:
        print(f"{TOGETHER} was not tried: {error}")
        return False


def main():
    parser = argparse.ArgumentParser(prog="./run engines", description=__doc__)
    parser.add_argument(
        "engines",
        nargs="*",
        metavar="ENGINE",
        help="firefox, webkit, chromium, or together for Chromium against Firefox (default: all but chromium)",
    )
    parser.add_argument("--shots", type=Path, default=Path("build/engines"), metavar="DIR", help="where screenshots go")
    options = parser.parse_args()
    if unknown := [name for name in options.engines if name not in CHOICES]:
        parser.error(f"there is no engine {unknown[0]!r}. Choose from {', '.join(CHOICES)}.")
    options.shots.mkdir(parents=True, exist_ok=True)
    chosen = options.engines or ["firefox", "webkit", TOGETHER]
    with serving() as server:
        failed = [name for name in chosen if name in ENGINES and not passes(name, server, options.shots)]
    if TOGETHER in chosen and not passes_together(options.shots):
        failed.append(TOGETHER)
    print(f"Failed: {', '.join(failed)}." if failed else "All engines passed.", f"Screenshots are in {options.shots}.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
