"""The front page: its one main button, the first minute, and how much there is to tap."""

import re
from pathlib import Path

import pytest

from game import catalog, routes
from game.core.address import read_route
from game.data.games import saves
from game.data.progress import stages
from game.play.active_game import place_of
from tests.features.learn.test_stage_pages import solve
from tests.markup import Markup
from tests.play.steps import play_dice, play_race

INDEX = (Path(__file__).parents[3] / "index.html").read_text(encoding="utf-8")
PAINTED = INDEX[INDEX.index('<main id="front"') : INDEX.index("</main>")]
FIRST_STAGE = "#/learn/twelve/make-12"
NOTICES = 3  # Update and its Dismiss, which replace Install, and the Dismiss of one more message.


def front(tab):
    """The page of index.html, with the regions that Python has filled."""
    markup = PAINTED
    for name, region in tab.wait(0).screen.regions.items():
        markup, found = re.subn(rf'(<(\w+) [^>]*id="{name}">).*?(</\2>)', rf"\1<!--{name}-->\3", markup, count=1)
        assert found, name
        markup = markup.replace(f"<!--{name}-->", region)
    return Markup(markup)


def main_button(tab):
    [button] = [each for each in front(tab).pressable if "primary" in each.attributes["class"]]
    return button


def words_in(*texts):
    """Numbers are not words."""
    return re.findall(r"[^\W\d]+", " ".join(texts))


def finish_stages(device, count=None):
    path = [(game, stage) for game in catalog.starting_with(catalog.FIRST_TO_LEARN) for stage in catalog.stages(game)]
    for game, stage in path[:count]:
        stages.award(device.data, game, stage, 1, device.data.roster().me)


def test_a_newcomer_has_a_celebrated_win_after_four_taps_and_at_most_thirty_words(device):
    tab = device.open("#/", size=(360, 640), touch=True)
    began = device.now()
    button = main_button(tab)
    down_to_the_button = front(tab).text.partition(button.name)[0] + button.name
    assert button.name == "Start here"
    tab.click(button)
    read = words_in(down_to_the_button, tab.markup.text, tab.text())
    assert not tab.screen.thrown
    solve(tab)  # Two cards and their total.
    assert "Right!" in tab.markup.text and tab.screen.thrown
    assert len(read) <= 30, read
    # At a second for each word and five for each tap, on top of any wait that the app imposes.
    assert (device.now() - began) / 1000 + len(read) + 4 * 5 <= 60


def test_the_main_button_follows_the_player_and_the_painted_one_leads_to_the_same_place(device):
    tab = device.open("#/")

    def offer():
        button = main_button(tab.visit("#/"))
        assert tab.visit("#/start").address == button.attributes["href"]
        return button.name

    assert Markup(PAINTED).pressable[0].attributes["href"] == "#/start"
    assert offer() == "Start here"
    tab.visit("#/plink").press("Roll")
    assert offer().startswith("Continue Plink the Can")
    play_dice(tab)
    assert offer().startswith("Next game Daily Plink")
    finish_stages(device, 1)
    assert offer() == "Next stage Find the pair"
    finish_stages(device)
    for _try in range(3):
        if "Daily Plink" in offer():
            play_dice(tab)
    assert offer().startswith("Next game Daily Twelve")
    play_race(tab)
    assert offer().startswith("Practice")


def test_start_here_works_without_a_database_and_keeps_display_options(device):
    device.database.blocked = True
    assert device.open("#/start?theme=dark").address == f"{FIRST_STAGE}?theme=dark"


@pytest.mark.parametrize("address", ["#/plink?theme=dark", "#/plink?holes=9&theme=dark&size=large"])
@pytest.mark.parametrize("is_from_1_1", [False, True])
def test_continuing_a_game_does_not_bring_back_its_display_options(device, address, is_from_1_1):
    device.open("#/").shell.preferences.choose("theme", "light")
    begun = device.open(address).press("Roll")
    assert begun.shell.preferences["theme"] == "dark"
    if is_from_1_1:
        (head,) = saves.in_progress(device.data)
        saves.find(device.data, place_of(read_route(address))).slot.write_head(head.record, address)
    for tab in device.open("#/start"), device.open("#/").visit(saves.in_progress(device.data)[0].address):
        assert tab.match.actions == begun.match.actions != []
        assert (tab.shell.preferences["theme"], tab.shell.preferences["size"]) == ("light", "normal")


def test_start_with_a_display_option_continues_the_same_game(device):
    begun = device.open("#/plink").press("Roll")
    tab = device.open("#/start?theme=dark")
    assert (tab.match.actions, tab.shell.preferences["theme"]) == (begun.match.actions, "dark")


def test_a_busy_family_has_at_most_sixteen_things_to_tap_and_can_reach_every_game(device):
    for name in ("Cy", "Di", "Ed", "Bo", "Ann"):
        device.add_player(name)
    tab = device.open("#/")
    for seed in "abcdef":
        tab.visit(f"#/plink?seed={seed}").press("Roll").wait(1000)
    assert len(front(tab.visit("#/")).pressable) + NOTICES <= 16
    assert main_button(tab).attributes["href"] == "#/plink?seed=f"
    listed = {each.attributes.get("href") for each in tab.press("6 games in progress").markup.pressable}
    assert listed >= {f"#/plink?seed={seed}" for seed in "abcdef"}

    tab.visit("#/").press("Playing as Ann", "Bo")
    assert not tab.dialogs and main_button(tab).name == "Start here"
    assert "in progress" not in front(tab).text


def test_every_painted_link_is_a_route_and_the_authors_games_are_one_tap_away():
    addresses = {each.attributes["href"] for each in Markup(PAINTED).pressable}
    assert all(routes.find(read_route(address)) for address in addresses)
    assert addresses >= {"#/plink", "#/duel", "#/shootout", "#/twelve?level=6&bots=0,5"}


@pytest.mark.parametrize(
    "tool",
    [
        *("Class contest", "Things to print", "Scorekeeper", "Ask the coach", "Rules", "Paste a link"),
        *("Players", "Statistics", "Settings", "Your data", "Embed", "About"),
    ],
)
def test_a_tool_is_under_more_and_leads_back_there(device, tool):
    tab = device.open("#/more").press(tool)
    assert tab.address != "#/more" and not tab.notices
    assert tab.click(tab.markup.pressable[0]).address == "#/more"


def test_about_links_to_the_source_only_if_the_publisher_gave_it(device):
    tab = device.open("#/about")
    assert all(words in tab.markup.text for words in ("Jack Boettcher", "Danial K. Miller", "Python", "Licences"))
    assert "Source code" not in tab.markup.text
    tab.browser.source_address = lambda: "https://example.org/code"
    assert tab.reload().markup.pressable[-1].attributes["href"] == "https://example.org/code"
