"""Every word that the property test presses, and how it reads each screen's figures."""

import re

from game import routes
from game.core.address import read_route
from tests.markup import Markup
from tests.model.model import GUESTS
from tests.play.steps import COUNTDOWN, hand, play_hand, rows

NOT_SAVED = re.compile("not being saved|not saved|were left out|nothing was erased|^This browser.s storage is blocked")
_NO_WINNER = "–"


def says_not_saved(tab):
    return any(map(NOT_SAVED.search, [*tab.notices, tab.screen.front.text]))


def _html(tab):
    return "".join(tab.screen.regions.values())


def _texts(pattern, html):
    return [Markup(found).text for found in re.findall(pattern, html)]


def _tiles(tab):
    pairs = re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", _html(tab))
    return {Markup(label).text: Markup(value).text for label, value in pairs}


def _number(text):
    return int(text.replace("−", "-"))


# Players


def _players_page(tab):
    return tab.visit(routes.PLAYERS.address())


def _name_buttons(tab):
    buttons = (each for each in tab.markup.pressable if each.attributes.get("data-do") == "who")
    return {re.sub(" (Playing now|Tap to play as them).*", "", each.name): each for each in buttons}


def switch_to(tab, name):
    tab.click(_name_buttons(_players_page(tab))[name])


def add_player(tab, name):
    _players_page(tab).press("Add a player").fill("profile-name", name).press("Add player")


def rename(tab, old, new):
    _players_page(tab).press(f"Edit {old}").fill("profile-name", new).press("Save")


def merge(tab, gone, kept):
    _players_page(tab).press(f"Edit {gone}", "Merge…", kept, "Merge")


def remove(tab, name):
    _players_page(tab).press(f"Edit {name}", "Remove", "Remove")


def restore(tab, name):
    _players_page(tab).press(f"Bring back {name}")


def erase(tab, name):
    _players_page(tab).press(f"Erase {name}", "Erase for good")


def read_players(tab):
    buttons = _name_buttons(_players_page(tab))
    now = [name for name, button in buttons.items() if "Playing now" in button.name]
    removed = (found[1] for each in tab.markup.pressable if (found := re.fullmatch("Bring back (.*)", each.name)))
    return {"active": sorted(buttons), "removed": sorted(removed), "now": now[0]}


# Your data


def export(tab):
    tab.browser.downloads.clear()
    tab.visit(routes.BACKUP.address()).press("Export")
    (text,) = tab.browser.downloads.values()
    return text.encode()


def import_file(tab, content, answers):
    """`answers` says, question by question, whether a newcomer is someone here. Returns how many were asked."""
    tab.visit(routes.BACKUP.address()).upload("import-file", "export.json", content)
    asked = 0
    while tab.dialogs:
        if tab.sheet.title.startswith("Merge "):  # The model always follows the merges of the other device.
            tab.press("Merge")
            continue
        assert asked < len(answers), f"One question too many: {tab.sheet.title}"
        wanted = "same" if answers[asked] else "different"
        tab.click(next(each for each in tab.screen.front.pressable if each.attributes.get("data-close") == wanted))
        asked += 1
    return asked


def read_your_data(tab):
    tiles = _tiles(tab.visit(routes.BACKUP.address()))
    assert "Set aside" not in tab.markup.text, tab.markup.text
    return {"finished": int(tiles["Finished games"]), "in progress": int(tiles["In progress"])}


# Games


def _continue_links(tab):
    links = tab.visit(routes.UNFINISHED.address()).wait(0).markup.pressable
    return {each.attributes["data-game"]: each for each in links if each.name.startswith("Continue")}


def read_continue(tab):
    return sorted(_continue_links(tab))


def continue_game(tab, game_id):
    return tab.click(_continue_links(tab)[game_id])


def play_a_hand(tab):
    if not hand(tab, None):
        tab.press("Resume").wait(COUNTDOWN)
    tab.wait(1000).tap("Clear")  # A play may have been half built before a kill.
    play_hand(tab, None)


def go_by_link(tab, name):
    tab.press("Menu", "Send my turn…", name)
    return tab.press("Continue") if tab.dialogs else tab


def send_turn(tab):
    return tab.press(re.compile("^Send (my turn|the game)$")).shareables[-1].route


def open_turn(tab, link, name):
    tab.visit(link)
    if tab.dialogs and "Choose your own name" in tab.sheet_text:
        tab.press(name)
    return tab.press("Skip the replay") if tab.buttons("Skip the replay") else tab


def challenge_link(tab):
    return tab.press("Share", "Dare a friend").shareables[-1].route


# Statistics and dailies


def _overview(tab):
    figures = {}
    for title, table in re.findall(r"<h2>([^<]*)</h2>((?:(?!<h2>).)*?</table>)", _html(tab).partition("records")[2]):
        played, won, best = list(zip(*rows(table)[1:], strict=True))[1:4]
        figures[title] = sum(map(int, played)), sum(int(n) for n in won if n != _NO_WINNER), max(map(_number, best))
    return figures


def read_statistics(tab):
    """Those that the page opens on. That may be a guest, but only if the one player has no name and no games."""
    tab.visit(routes.STATS.address())
    chosen = _texts(
        r'<(?:button|option)[^>]* (?:aria-pressed="true"|selected)[^>]*>(.*?)</(?:button|option)>', _html(tab)
    )
    return {} if set(chosen) & set(GUESTS) else _overview(tab)


def read_guests(tab):
    """This picks a guest, which a tab remembers, so it ends with a reload."""
    tab.visit(routes.STATS.address())
    figures = {}
    for name in GUESTS:
        if picker := tab.markup.find("stats-player"):
            for option in (each for each in picker.options if each.name == name):
                figures[name] = _overview(tab.fill("stats-player", option.attributes["value"]))
        elif any(each.name == name for each in tab.markup.pressable):
            figures[name] = _overview(tab.press(name))
    if figures:
        tab.reload()
    return figures


def read_history(tab):
    tab.visit(routes.STATS.address("history"))
    if any(each.name == "Everyone" for each in tab.markup.pressable):
        tab.press("Everyone")
    games = []
    while True:
        for row in re.findall(r'<a class="game".*?</a>', _html(tab)):
            title, *scores = _texts(r"<b>(.*?)</b>", row)
            seats = _texts(r'<span class="player">(.*?)<b>', row)
            title = "Plink the Can" if title.startswith("Daily Plink") else title
            games.append((title, sorted(zip(seats, map(_number, scores), strict=True))))
        if not (tab.markup.find("older") and tab.tap("Older")):
            return sorted(games)


def read_dailies(tab):
    tiles = _tiles(tab.visit(routes.DAILIES.address()))
    labels = {"streak": "Days in a row", "longest": "Longest streak", "played": "Dailies played", "won": "Plinks won"}
    return {key: int(tiles[label]) for key, label in labels.items()}


# Practice


def puzzle_number(tab):
    return int(re.search(r"Puzzle (\d+) of 10", tab.markup.text)[1])


def is_new_puzzle(tab):
    return "Another try" not in tab.markup.text


def start_sprint(tab):
    return tab.press(re.compile("^(Start|Resume)$"))


def read_practice(tab):
    tiles = re.findall(r"(Puzzles rated|Best Sprint) (\d+)", tab.visit(routes.PRACTICE_STATS.address()).markup.text)
    return {
        key: sum(int(figure) for label, figure in tiles if label == wanted)
        for key, wanted in (("rated", "Puzzles rated"), ("sprint", "Best Sprint"))
    }


# The classroom


def create_contest(tab):
    """Returns its id and the pupils' link, or None if it was refused."""
    tab.visit(routes.CLASS.address()).fill("game-plink").fill("length", 1).press("Show the class its code")
    return tab.markup.find("code") and (tab.address.split("/")[2], _link_shown(tab))


def _link_shown(tab):
    return "#" + tab.field("code").value.partition("#")[2]


def pupils_result(tab, link, name):
    tab.visit(link).fill("pupil-name", name).press("Start", "Menu", "Stop and hand in", "Stop")
    return _link_shown(tab)


def paste_results(tab, contest_id, links):
    tab.visit(routes.CONTEST.address(contest_id, "collect")).fill("results", "\n".join(links)).press("Add results")


def _is_contest(link):
    return link.startswith("#/") and routes.find(read_route(link)) is routes.CONTEST


def read_marks(tab):
    links = (each.attributes.get("href", "") for each in tab.visit(routes.CLASS.address()).markup.pressable)
    marks = {}
    for contest_id in [link.split("/")[2] for link in links if _is_contest(link)]:
        text = tab.visit(routes.CONTEST.address(contest_id, "marks")).markup.text
        marks[contest_id] = sorted(set(re.findall(r"Pupil\d+(?: \(\d+\))?", text)))
    return marks


# The scorekeeper


def start_sheet(tab):
    tab.visit(routes.KEEPER_NEW.address("shootout")).fill("target-500").fill("first", 1).press(
        re.compile("^Start( afresh)?$")
    )
    if tab.dialogs:
        tab.click(tab.screen.front.pressable[-1])


def open_sheet(tab):
    return tab.visit(routes.KEEPER_GAME.address("shootout"))


def enter_score(tab, score):
    tab.tap("Delete a digit")  # One may be left from before a kill.
    tab.press(str(score), "Enter")


def read_sheet(tab):
    """The two totals, or None if no game is being kept."""
    table = rows(_html(open_sheet(tab)))
    return tuple(int(row[table[0].index("Total")]) for row in table[1:]) if table else None


# All together


def read_own_screens(tab):
    return {
        "statistics": read_statistics(tab),
        "dailies": read_dailies(tab),
        "practice": read_practice(tab),
        "continue": read_continue(tab),
    }


def read_shared_screens(tab):
    return {
        "players": read_players(tab),
        "history": read_history(tab),
        "guests": read_guests(tab),
        "your data": read_your_data(tab),
        "marks": read_marks(tab),
        "scorekeeper": read_sheet(tab),
    }
