"""A person at one browser: real clicks and keys, waits on conditions, and screenshots."""

import json
from contextlib import suppress

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    JavascriptException,
    StaleElementReferenceException,
    WebDriverException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 90  # Seconds. Only a failing step waits this long.

_NAMED = """
    const [name, group] = arguments;
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const within = group ? top.querySelector(`[role=group][aria-label="${group}"]`) : top;
    return [...(within?.querySelectorAll("button, a, label") ?? [])].find((element) =>
        element.getClientRects().length && !element.hasAttribute("aria-disabled")
        && (element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(name));
"""
_STILL = """
    const shown = (element) => !element.closest("details:not([open])");  // Firefox holds back their animations.
    const inView = (image) => image.getClientRects().length && image.getBoundingClientRect().top < innerHeight;
    // An animation that follows scrolling never ends.
    const timed = document.getAnimations().filter(({ timeline }) => timeline === document.timeline);
    return document.fonts.status === "loaded" && [...document.images].filter(inView).every((image) => image.complete)
        && !timed.some(({ playState, effect }) => playState === "running" && shown(effect.target));
"""
_CANVASES = "return [...document.querySelectorAll('canvas')].slice(1).map((canvas) => canvas.toDataURL()).join()"


class Visitor:
    def __init__(self, browser, url, shots):
        self.browser, self.url, self.shots = browser, url, shots

    def script(self, source, *arguments):
        return self.browser.execute_script(source, *arguments)

    def until(self, condition, what):
        """Wait for a condition to give something, and return it. An error of the page ends the wait."""

        def attempt(_):
            self.check()
            return condition()

        # What has only just appeared is shielded from clicks for a moment.
        passing = (StaleElementReferenceException, JavascriptException, ElementClickInterceptedException)
        return WebDriverWait(self.browser, PATIENCE, 0.05, passing).until(attempt, f"Waited in vain for {what}.")

    def check(self):
        problems, failure = self.script(
            "return [sessionStorage.problems, document.querySelector('#failure:not([hidden]) p')?.textContent]"
        )
        if problems or failure:
            self.script("sessionStorage.removeItem('problems')")
            raise AssertionError("\n".join(filter(None, [failure, *json.loads(problems or "[]")])))

    # Going places

    def open(self, route):
        """Follow an address. The old screen's state is cleared first, so as not to be taken for the new one's."""
        if self.browser.current_url != self.url + route:
            self.script("delete document.documentElement.dataset.state")
            self.browser.get(self.url + route)
        self.find("html[data-state=ready]")

    def reload(self):
        self.browser.refresh()
        self.find("html[data-state=ready]")

    def resize(self, width, height):
        """Make the page this size, or as near as the browser's window will go."""
        outer, (inner_w, inner_h) = self.browser.get_window_size(), self.script("return [innerWidth, innerHeight]")
        self.browser.set_window_size(width + outer["width"] - inner_w, height + outer["height"] - inner_h)
        self.until(lambda: self.script("return innerHeight") == height, f"a window {height} pixels high")

    # Looking

    def find(self, selector):
        return self.until(lambda: self.script("return document.querySelector(arguments[0])", selector), selector)

    def text(self, selector):
        return self.script("return document.querySelector(arguments[0])?.textContent ?? ''", selector)

    def sees(self, selector, words):
        self.until(lambda: words in self.text(selector), f"“{words}” in {selector}")

    def labels(self, selector):
        source = "return [...document.querySelectorAll(arguments[0])].map((each) => each.getAttribute('aria-label'))"
        return self.script(source, selector)

    def named(self, name, group=""):
        """The enabled control whose name begins with `name`."""
        return self.until(lambda: self.script(_NAMED, name, group), f"a control called “{name}”")

    def wait_for_rest(self):
        self.until(lambda: self.script(_STILL), "pictures and fonts")
        frames = [None]

        def canvases_at_rest():
            self.browser.execute_async_script("setTimeout(() => requestAnimationFrame(arguments[0]), 150)")
            frames.append(self.script(_CANVASES))
            return frames[-1] == frames[-2]

        self.until(canvases_at_rest, "the pieces to come to rest")

    def shoot(self, name):
        self.wait_for_rest()
        self.browser.save_screenshot(self.shots.with_name(f"{name}-{self.shots.name}.png"))

    # Hands

    def click(self, name, group=""):
        self.until(lambda: self.named(name, group).click() or True, f"a click on “{name}”")

    def click_on(self, selector):
        self.until(lambda: self.find(selector).click() or True, f"a click on {selector}")

    def fill(self, selector, text):
        field = self.find(selector)
        field.clear()
        field.send_keys(text)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def drag(self, name, onto, group=""):
        start, end = self.named(name, group), self.named(onto, group)
        ActionChains(self.browser, duration=60).click_and_hold(start).move_to_element(end).release().perform()


def take_tour(stops, *visitors):
    """Make each stop in turn. They build on each other, so the first failure ends the tour."""
    for visitor in visitors:
        visitor.browser.get(visitor.url)
        visitor.resize(1280, 800)
    for stop in stops:
        name = stop.__name__.replace("_", " ")
        try:
            stop(*visitors)
            for visitor in visitors:
                visitor.check()
        except (AssertionError, WebDriverException) as error:
            print(f"  FAILED  {name}: {getattr(error, 'msg', error)}")
            for visitor in visitors:
                with suppress(WebDriverException):
                    visitor.browser.save_screenshot(visitor.shots.with_name(f"failure-{visitor.shots.name}.png"))
            return False
        print(f"  ok      {name}", flush=True)
    return True
