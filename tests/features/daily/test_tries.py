"""Dailies and challenges, from the first move to what is handed out."""

import re

import pytest

from game.core.address import read_route
from game.core.errors import TableError
from game.data.games import dailies
from game.features.review.spoilers import match_to_review
from game.twelve.daily import best_possible
from tests.data.games import daily_plink
from tests.markup import text_of
from tests.play.steps import abandon, offers, play_dice, play_like, play_race, rows
from tests.simulated import A_DAY, Device


def words(sheet):
    return f"{sheet.title} {text_of(sheet.body)}"


def test_a_daily_plink_begun_at_2359_counts_for_its_day_and_hides_its_review_until_it_is_over(device):
    day, address = "2026-03-29", "#/daily/plink/2026-03-29"
    device.time = 20_542 * A_DAY - 60_000
    tab = device.open(address)
    assert device.today() == day and "Daily Plink #453, try 1 of 3" in tab.text()
    assert not tab.buttons("Hint")
    sheet = play_like(tab.wait(360_000), daily_plink(day, perfect=False))
    assert "2 tries left" in words(sheet) and "Review" not in offers(sheet)
    with pytest.raises(TableError, match="No spoilers"):
        device.run(match_to_review(device.data, read_route(f"#/review/{device.filed()[0].id}")))

    abandon(tab.visit("#/").visit(address).wait(1000))
    sheet = play_like(tab.visit(address), daily_plink(day, perfect=True))
    assert "Won on try 3 of 3" in words(sheet) and "Review" in offers(sheet)
    assert "Your streak: 1 day" in words(sheet)
    assert tab.press("Share", "Post your score").shareables[0].message.startswith("Daily Plink #453: 3/3\n🟨")

    assert "Won on try 3 of 3" in words(tab.visit("#/").visit(address).sheet)
    assert len(device.filed()) == 3
    assert "Daily Plink #454, try 1 of 3" in tab.visit("#/daily/plink/2026-03-30").text()
    assert "isn't open yet" in tab.visit("#/daily/plink/2026-03-31").notices[-1]


def test_a_daily_twelve_is_scored_against_the_best_possible_for_each_player(device):
    day = "2026-03-29"  # Its best score takes no extras.
    sheet, best = play_race(device.open(f"#/daily/twelve/{day}")), best_possible(day)
    assert re.search(rf"{best} of a possible {best}, in \d+:\d\d", words(sheet))
    for name, played in (("Ann", True), ("Bo", False)):
        device.add_player(name, claim=played)
        assert device.run(dailies.daily_history(device.data)).standing("twelve", day).over == played


def test_a_challenge_deals_the_same_dice_and_only_the_first_attempt_counts(device):
    with Device() as other:
        sender = other.open("#/plink?seed=dare&players=%3Cb%3EAnn")
        play_dice(sender)
        address, (theirs,) = sender.press("Share", "Dare a friend").shareables[0].route, other.filed()
        assert "This was your own dare" in words(play_dice(sender.visit(address)))

    tab = device.open("#/plink").press("Roll")
    mine = device.continues()
    assert re.search(r"Dare: <b>Ann scored \d+", tab.visit(f"{address}?utm_source=chat.").text())
    assert "dare is a draw" in words(play_dice(tab))
    assert device.filed()[0].moves == theirs.moves

    assert "Practice: only your first try counts" in tab.press("Practise these dice").text()
    sheet = play_dice(tab, lambda state: state.fills[-1])
    assert "dare is a draw" in words(sheet)
    assert ["Figure", "<b>Ann", "Your first try", "This try"] in rows(sheet.body)
    assert device.continues() == mine
    assert "dare is a draw" in words(tab.visit("#/").visit(address).sheet)
