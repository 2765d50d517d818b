"""Starts each engine under WebDriver, or says what to install."""

import glob
import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.chromium import FLAGS, NAMES


class Missing(Exception):
    """A program that an engine needs is not installed."""


def need(variable, names, advice):
    """The path of a program. Selenium is always told it, or it would go and download one."""
    for name in [os.environ[variable]] if os.environ.get(variable) else names:
        if found := shutil.which(name):
            return found
    raise Missing(f"{os.environ.get(variable) or names[0]} was not found. {advice}, or set {variable} to its path.")


@contextmanager
def firefox(server):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("FIREFOX", ["firefox-esr", "firefox"], "Install it (apt install firefox-esr)")
    driver = need("GECKODRIVER", ["geckodriver"], "Install it (conda-forge, Homebrew and cargo all have geckodriver)")
    options.add_argument("-headless")
    # Firefox's own calls home end at our server, which refuses them. Loopback is never sent to a proxy.
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", server.server_port)
    options.set_preference("network.proxy.type", 1)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.proxy.failover_direct", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def _virtual_screen():
    """The name of a new X display. WebKitGTK has no headless mode."""
    command = [need("XVFB", ["Xvfb"], "Install it (apt install xvfb)"), "-displayfd", "1", "-nolisten", "tcp"]
    command += ["-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield ":" + screen.stdout.readline().strip()
        finally:
            screen.terminate()


@contextmanager
def webkit(_server):
    advice = "Install it (apt install webkit2gtk-driver)"
    driver = need("WEBKITDRIVER", ["WebKitWebDriver"], advice)
    options = webdriver.WebKitGTKOptions()
    places = glob.glob("/usr/lib*/**/webkit2gtk-4.*/MiniBrowser") + glob.glob("/usr/lib*/webkit2gtk-4.*/MiniBrowser")
    options.binary_location = need("MINIBROWSER", ["MiniBrowser", *places], advice)
    options.add_argument("--automation")
    with _virtual_screen() as display:
        # Xvfb has no GPU, and WebKitGTK's painting on an emulated one sometimes crashes.
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        service = WebKitService(driver, env=os.environ | settings)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def chromium(_server):
    options = webdriver.ChromeOptions()
    options.binary_location = need("CHROMIUM", NAMES, "Install it (apt install chromium)")
    driver = need("CHROMEDRIVER", ["chromedriver"], "Install it (apt install chromium-driver)")
    for flag in ["--headless", "--no-sandbox", *FLAGS]:  # As Playwright starts it for the other tests.
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


ENGINES = {"firefox": firefox, "webkit": webkit, "chromium": chromium}
