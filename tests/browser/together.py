"""Pairs two pages as people do. Only for use inside a namespace."""

import re

from playwright.sync_api import expect

from game.dozen import fills
from tests.browser.playing import button, fill, status

_STATUS_CHANGES = "(before) => document.querySelector('[role=status]').textContent !== before"


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def reply_to(host, guest):
    """Have the guest open the invitation and press Join. Returns the reply."""
    guest.goto(box(host, "Invitation").input_value())
    button(guest, "Join").click()
    return box(guest, "Reply").input_value()


def pair(host, guest):
    reply = reply_to(host, guest)
    box(host, "Paste a reply").fill(reply)
    button(host, "Connect").click()
    expect(box(guest, "Reply")).to_have_count(0)


def dice_move(pages):
    """Whoever's turn it is rolls or fills. False once the game is over."""
    said = [status(page).text_content() for page in pages]
    if re.search("wins?!", said[0]):
        return False
    for page, text in zip(pages, said, strict=True):
        if asked := re.search(r"pick holes that add up to (\d+).*Available: ([^.]*)", text):
            fill(page, fills(map(int, re.findall(r"\d+", asked[2])), int(asked[1]))[0])
            break
    else:
        rolls = [button(page, "Roll") for page in pages]
        turn = re.findall(r"Ann|Bob", pages[0].locator(".plate.turn").text_content())[0]
        rolls[turn == "Bob"].click()
    for page, before in zip(pages, said, strict=True):
        page.wait_for_function(_STATUS_CHANGES, arg=before)
    pages[0].wait_for_function("() => !document.querySelector('[aria-label*=picked]')")
    pages[1].wait_for_function("() => !document.querySelector('[aria-label*=picked]')")
    return True
