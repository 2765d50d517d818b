"""Watches pages for what must not happen on them, and keeps one running from test to test."""

import re
from urllib.parse import urlsplit

from game.core.display_options import OPTIONS
from game.core.options import serialize
from tests.browser import namespace
from tests.browser.stored import database, go

PATIENCE = 30_000  # Milliseconds. Only a failing test waits this long.
# Saving the site, drawing motion and making sound are much of the work of a test that is about none of them.
BARE = {"service_workers": "block", "reduced_motion": "reduce"}


def decline_introductions(page):
    """Press Start whenever a race waits behind the offer of an introduction."""
    start = page.get_by_role("button", name="Start", exact=True)
    page.add_locator_handler(page.locator(".invitation", has_text="Nothing starts until"), lambda: start.click())
    return page


class Watch:
    """Collects what must not happen on a page: console errors, uncaught errors, and requests to other origins."""

    def __init__(self):
        self.problems = []
        self._origins = set()
        self._expected = []

    def allow_origin(self, url):
        """Admit another of the test's own servers."""
        self._origins.add(urlsplit(url).netloc)

    def allow(self, pattern):
        """Admit the errors that match, in a test that causes them on purpose."""
        self._expected.append(pattern)

    def follow(self, context, *, sound=False):
        context.set_default_timeout(PATIENCE)
        if not sound:
            context.add_init_script("delete window.AudioContext")
        if not namespace.inside():
            context.add_init_script("delete window.RTCPeerConnection")
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.problems.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)

    def unexpected(self):
        return [text for text in self.problems if not any(re.search(pattern, text) for pattern in self._expected)]

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location.get('url', '')})")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.netloc not in self._origins:
            self.problems.append(f"request to another origin: {request.url}")


class Kept:
    """A page that outlives a test, to save the next one the seconds of a start."""

    def __init__(self, browser, site_url, **options):
        context = browser.new_context(base_url=site_url, **BARE, **options)
        self._watch = Watch()
        self._watch.allow_origin(site_url)
        self._watch.follow(context)
        self.page = decline_introductions(context.new_page())
        self.devtools = context.new_cdp_session(self.page)

    def lend(self, watch):
        """Whatever has gone wrong since it was emptied, or does from now on, is for this test's `watch`."""
        watch.problems += self._watch.problems
        self._watch.problems = watch.problems

    def empty(self):
        """Leave it on a plain screen, with nothing stored."""
        page = self.page
        go(page, "#/link?" + "&".join(f"{name}={serialize(option.default)}" for name, option in OPTIONS.items()))
        database(page, **{shelf: dict.fromkeys(keys) for shelf, keys in database(page).items()})
        page.evaluate("localStorage.clear(); document.querySelector('#notices').replaceChildren()")
        self._watch.problems = []
