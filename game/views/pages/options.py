"""The form that sets a game up."""

from collections.abc import Mapping, Sequence

from game.club.profiles import Profile
from game.table.seats import Seat, named
from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import button, choices, icon, marble, name, switch
from game.views.dozen.lengths import DUEL_ROLLS, PLINK_ODDS

Fields = Mapping[str, str]

_PLAYED_BY = ("A person", "Easy bot", "Medium bot", "Hard bot", "Best bot")


def _ours() -> Html:
    return h("span.tag", "House option")


def _two_lines(top: str, bottom: str) -> Child:
    return [top, " ", h("small", bottom)]


def _select(
    label: Child, field: str, options: Sequence[tuple[object, str]], chosen: object, do: str = "choose"
) -> Html:
    items = (h("option", text, value=str(value), selected=str(value) == str(chosen)) for value, text in options)
    return h("label.field", label, h("select", items, name=field, id=field, data_change=do))


def _number(label: Child, field: str, value: str, least: int, most: int, note: Child = None) -> Html:
    box = h(
        "input",
        type="number",
        name=field,
        id=field,
        value=value,
        min=least,
        max=most,
        inputmode="numeric",
        data_change="choose",
    )
    return h("label.field", label, box, note and h("span.note", note))


def _board(game: str, fields: Fields) -> Html:
    size = int(fields["holes"])
    sizes = [(str(n), str(n)) for n in range(6, 13)]
    if game == "duel":
        lengths = [
            (str(n), _two_lines(word, f"{n} holes, about {DUEL_ROLLS[n]} rolls"))
            for n, word in ((7, "Quick"), (9, "Medium"), (12, "Full"))
        ]
        others = [(n, f"{n} holes: about {rolls} rolls") for n, rolls in DUEL_ROLLS.items()]
        return join(
            choices(
                "Length", "holes", lengths, str(size), "Full is the authors’ game. Shorter boards are a house option."
            ),
            _select("Or any board", "holes:any", others, size),
        )
    worth = (
        f"Perfect play wins once in {PLINK_ODDS[size]} games."
        if game == "plink"
        else f"A full board scores {size * (size + 1) // 2}."
    )
    return choices(
        "Holes", "holes", sizes, str(size), [worth, " ", _ours() if size < 12 else "Twelve is the authors’ board."]
    )


def _dice(game: str, fields: Fields, seats: Sequence[Seat]) -> Child:
    starters = [("rolloff", "The highest roll"), ("random", "Anyone, at random")] + [
        (str(k), seat.name) for k, seat in enumerate(named(seats), 1)
    ]
    targets = [("200", _two_lines("200", "short game")), ("500", _two_lines("500", "long game"))]
    shootout = game == "shootout" and (
        choices("Target", "target", targets, fields["target"]),
        _number(h("span", "Or any target ", _ours()), "target:any", fields["target"], 1, 99_999),
        switch(
            ["Fair finish ", _ours()],
            "fair",
            fields["fair"] == "on",
            "Everyone gets as many turns. Without it, the first of two equal players wins 70% of games to 200.",
        ),
        switch("A full board wins at once", "sweep", fields["sweep"] == "on"),
    )
    return (
        shootout,
        _board(game, fields),
        game != "plink" and _select("Who starts", "first", starters, fields["first"]),
        game != "duel"
        and switch(
            ["Always two dice ", _ours()],
            "onedie:not",
            fields["onedie"] == "off",
            "Otherwise you may roll one when no hole above 3 is open.",
        ),
        choices(
            "Dice",
            "dice",
            [("app", "On screen"), ("own", "My own dice")],
            fields["dice"],
            fields["dice"] == "own" and "Roll real dice and tap in each total. This is your board and scorekeeper.",
        ),
    )


def _twelve(fields: Fields, seats: Sequence[Seat]) -> Child:
    checks = {
        "referee": "A wrong claim is refused, and holds that player for two seconds.",
        "challenge": "Every claim stands unless an opponent challenges it. A wrong challenge costs a point.",
    }
    timed = switch("Timed", "timed", fields["timed"] == "on", "Untimed, there is no clock and no countdown.")
    return (
        choices(
            "Who checks the sums",
            "check",
            [("referee", "Referee"), ("challenge", "Challenge")],
            fields["check"],
            checks[fields["check"]],
        )
        if len(seats) > 1
        else timed,
        choices("Discards cost a point for every", "interval", [("20", "20"), ("10", "10")], fields["interval"]),
        choices("Highest total", "limit", [("144", "144"), ("none", "No limit")], fields["limit"]),
        _number(
            "Seconds until you count as stuck",
            "wait",
            fields["wait"],
            0,
            60,
            "Only then may you take an extra or throw a hand in.",
        ),
    )


def rule_fields(game: str, fields: Fields, seats: Sequence[Seat]) -> Html:
    """A field's name is its option's. ``:any`` marks a second field for one, and ``:not`` a switch that is reversed."""
    return join(h("h2", "Game"), _twelve(fields, seats) if game == "twelve" else _dice(game, fields, seats))


def seat_fields(game: str, seats: Sequence[Seat], room: range, profiles: Sequence[Profile], crowded: str) -> Html:
    counts = [("1", "Solo"), ("2", "Two"), ("3", "Three"), ("4", "Teams")]
    notes = {
        1: ["All ten hands to yourself. ", _ours()],
        4: "Two games, one member of each team against the other. The higher sum wins.",
    }
    return join(
        h("h2", "Players" if room[-1] > 1 else "Player"),
        game == "twelve" and choices("How many", "count", counts, str(len(seats)), notes.get(len(seats))),
        crowded and h("p.warning", crowded, role="alert"),
        (_seat(game, seats, number, room, profiles) for number in range(len(seats))),
        h(
            "div.actions",
            game == "shootout"
            and len(seats) < room[-1]
            and button([icon("plus"), "Add a player"], "add", "small", id="add"),
            button("New profile…", "profile", "quiet", id="profile"),
        ),
    )


def _seat(game: str, seats: Sequence[Seat], number: int, room: range, profiles: Sequence[Profile]) -> Html:
    seat, shown = seats[number], named(seats)[number].name
    title = (
        f"Team {number // 2 + 1}, game {number % 2 + 1}"
        if game == "twelve" and len(seats) == 4
        else f"Player {number + 1}"
    )
    levels = list(enumerate(_PLAYED_BY))
    box = h(
        "input",
        type="text",
        id=f"name:{number}",
        name=f"name:{number}",
        value=seat.name,
        placeholder=shown,
        dir="auto",
        autocomplete="off",
        data_change="name",
    )
    picks = (
        button(
            [marble(each.colour), name(each.name)],
            "pick",
            "small",
            id=f"pick:{number}:{each.id}",
            aria_pressed=each.id == seat.profile,
        )
        for each in profiles
    )
    removable = game == "shootout" and len(seats) > room[0]
    return h(
        "fieldset.seat",
        h("legend.spoken", title),
        h(
            "div.seat-row",
            h(
                "button.round",
                marble(seat.colour),
                type="button",
                id=f"colour:{number}",
                data_do="colour",
                aria_label=f"Change the colour of {shown}",
            ),
            h("label.field", h("span", title if title.startswith("Team") else "Name"), box),
            len(seats) > 1 and _select(h("span", "Played by"), f"level:{number}", levels, seat.level, "level"),
            removable
            and h(
                "button.round",
                icon("close"),
                type="button",
                id=f"remove:{number}",
                data_do="remove",
                aria_label=f"Remove {shown}",
            ),
        ),
        h("p.note", f"Will play as “{shown}”, since that name is taken.") if seat.name and shown != seat.name else None,
        profiles and not seat.is_bot and h("div.picks", picks),
        game == "twelve"
        and not seat.is_bot
        and switch("Calculator", f"calculator:{number}", seat.calculator, "Shows the running total of the play."),
    )
