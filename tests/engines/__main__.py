"""Plays the built site in other browser engines, over WebDriver, and fails on any error of the page."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from selenium.common.exceptions import WebDriverException

from tests.engines.drivers import ENGINES, Missing
from tests.engines.tour import TOUR
from tests.engines.visitor import Visitor
from tests.engines.watched import serving


def take_tour(visitor):
    """Make each stop in turn. They build on each other, so the first failure ends the tour."""
    visitor.browser.get(visitor.url)
    visitor.resize(1280, 800)
    for stop in TOUR:
        name = stop.__name__.replace("_", " ")
        try:
            stop(visitor)
            visitor.check()
        except (AssertionError, WebDriverException) as error:
            print(f"  FAILED  {name}: {getattr(error, 'msg', error)}")
            with suppress(WebDriverException):
                visitor.browser.save_screenshot(visitor.shots.with_name(f"failure-{visitor.shots.name}.png"))
            return False
        print(f"  ok      {name}", flush=True)
    return True


def passes(engine, server, shots):
    try:
        with ENGINES[engine](server) as browser:
            print(f"{engine} {browser.capabilities['browserVersion']}", flush=True)
            return take_tour(Visitor(browser, server.url, shots / engine))
    except Missing as error:
        print(f"{engine} was not tried: {error}")
    except WebDriverException as error:
        print(f"{engine} could not be driven: {error.msg}")
    return False


def main():
    parser = argparse.ArgumentParser(prog="./run engines", description=__doc__)
    parser.add_argument(
        "engines", nargs="*", metavar="ENGINE", help="firefox, webkit or chromium (default: the first two)"
    )
    parser.add_argument("--shots", type=Path, default=Path("build/engines"), metavar="DIR", help="where screenshots go")
    options = parser.parse_args()
    if unknown := [name for name in options.engines if name not in ENGINES]:
        parser.error(f"there is no engine {unknown[0]!r}. Choose from {', '.join(ENGINES)}.")
    options.shots.mkdir(parents=True, exist_ok=True)
    with serving() as server:
        failed = [name for name in options.engines or ("firefox", "webkit") if not passes(name, server, options.shots)]
    print(f"Failed: {', '.join(failed)}." if failed else "All engines passed.", f"Screenshots are in {options.shots}.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
