"""Finds a Chromium to drive, and installs one if there is none. The benchmark uses it too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
# Chromium builds its address bar's pop-ups for each new window, which costs as much as starting our page does.
# Only the last --disable-features counts, so the rest of this list repeats Playwright's own.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
FLAGS = ["--disable-background-networking", "--disable-quic", f"--disable-features={FEATURES_OFF}"]


class NoBrowserError(Exception):
    """There is no Chromium, and none could be installed."""


def can_use_apt():
    return shutil.which("apt-get") and os.geteuid() == 0


def apt_install(package):
    """Install a Debian package, if this is root on a system with apt. Waits for any other install to end."""
    if not can_use_apt():
        return
    quiet = {"capture_output": True, "env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}}
    subprocess.run(["apt-get", "update"], **quiet)
    install = ["apt-get", "-o", "DPkg::Lock::Timeout=600", "install", "-y", "--no-install-recommends", package]
    subprocess.run(install, **quiet)


def on_this_system():
    return next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *NAMES, *PLACES])), None)


def installed(playwright):
    return on_this_system() or shutil.which(playwright.chromium.executable_path)


def find_chromium(playwright):
    """The path of an installed Chromium or Chrome, else of Playwright's, else of Debian's."""
    if not installed(playwright):
        print("Installing Chromium for the tests (first time only) ...", flush=True)
        tool = [sys.executable, "-m", "playwright"]
        subprocess.run([*tool, "install", "--no-shell", "chromium"], capture_output=True)
        if installed(playwright) and can_use_apt():
            subprocess.run([*tool, "install-deps", "chromium"], capture_output=True)
    if not installed(playwright):
        apt_install("chromium")
    if found := installed(playwright):
        return Path(found)
    raise NoBrowserError("No Chromium or Chrome was found, and none could be installed. Install one, or set CHROMIUM.")


def launch_options(playwright):
    return {"executable_path": find_chromium(playwright), "args": FLAGS}


if __name__ == "__main__" and not on_this_system():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        try:
            find_chromium(driver)
        except NoBrowserError as error:
            sys.exit(str(error))
