"""The fields that set a game up. The kit supplies those for the rules, and `SetupPage` handles them all."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.messages import _, sentences
from game.core.options import Value, serialize
from game.core.protocol import Setup
from game.core.seats import YOUR_MATCH, Seat, named, strength_name
from game.data.players.profiles import Profile
from game.play.setup_form import SetupForm
from game.views.kit.kit import Kit
from game.views.markup.forms import select
from game.views.markup.html import Html, h, join
from game.views.markup.widgets import button, choices, icon, marble, name, portrait, switch


class BoxText(NamedTuple):
    """What a text box's markup holds in place of the form's value, and why it was refused, if it was."""

    text: str
    problem: str = ""


def rule_fields(kit: Kit[object], setup: Setup, boxes: Mapping[str, BoxText] = {}) -> Html:
    return join(h("h2", _("Game")), kit.rule_fields(option_texts(setup.options, boxes), setup.seats))


def option_texts(options: Mapping[str, Value], boxes: Mapping[str, BoxText]) -> dict[str, str]:
    """What each option's field shows. A number that was refused stays until it is corrected."""
    typed = {box_id.partition(":")[0]: box.text for box_id, box in boxes.items()}
    return {option: typed.get(option, serialize(value)) for option, value in options.items()}


def seat_fields(
    kit: Kit[object],
    form: SetupForm,
    profiles: Sequence[Profile],
    crowded: str,
    boxes: Mapping[str, BoxText] = {},
    *,
    real_table: bool = False,
) -> Html:
    """A `real_table` has two people or more, and no computer players, calculators or handicaps."""
    count = len(form.seats)
    most = kit.game.seats[-1]
    counts = [(str(number), word) for number, word in kit.seat_counts().items() if number > 1 or not real_table]
    return join(
        h("h2", _("Players") if most > 1 else _("Player")),
        bool(counts) and choices(_("How many"), "count", counts, str(count), kit.seating_note(count)),
        crowded and h("p.warning", crowded, role="alert"),
        (_seat(kit, form, number, profiles, boxes, real_table) for number in range(count)),
        bool(kit.game.handicaps) and count > 1 and not real_table and _handicap(kit, form),
        h(
            "div.actions",
            not counts and count < most and button([icon("plus"), _("Add a player")], "add", "small", id="add"),
            button(_("New player…"), "profile", "quiet", id="profile"),
        ),
    )


def _handicap(kit: Kit[object], form: SetupForm) -> Html:
    note = h("span", handicap_note(kit, form), id="handicap-note")
    can_suggest = form.handicapped and not any(seat.is_bot for seat in form.seats)
    suggest = can_suggest and h("div.actions", button(_("Suggest a handicap"), "suggest", "small", id="suggest"))
    return h("div.seat", switch(_("Handicap"), "handicap", form.handicapped, note), suggest)


def handicap_note(kit: Kit[object], form: SetupForm) -> str:
    """While Handicap is on, it says what the race will use."""
    if form.chosen_handicaps.any_among(len(form.seats)):
        words = sentences(*map(kit.handicap_words, form.setup.seats))
        return _("As you chose: {handicaps}", handicaps=words) if words else _("Nobody has a handicap.")
    if suggestion := form.suggestion:
        words = sentences(*map(kit.handicap_words, suggestion.seats))
        if not words:
            return _("Their recent races are close, so none is suggested.")
        return _("Suggested from their recent races: {handicaps}", handicaps=words)
    if form.handicapped:
        return _("One can be suggested when every seat has a person who has finished two races.")
    return _("Evens out a race, so that everyone can try their hardest.")


def _round_button(picture: Html, do: str, number: int, label: str) -> Html:
    return h("button.round", picture, type="button", id=f"{do}:{number}", data_do=do, aria_label=label)


def colour_button(number: int, seat: Seat) -> Html:
    label = _("Change your colour") if seat.is_you else _("Change the colour of {name}", name=seat.shown)
    return _round_button(portrait(seat), "colour", number, label)


def name_field(label: str, form: SetupForm, number: int, boxes: Mapping[str, BoxText]) -> Html:
    box_id = f"name:{number}"
    text, problem = boxes.get(box_id, BoxText(form.seats[number].name))
    box = h(
        "input",
        type="text",
        id=box_id,
        name=box_id,
        value=text,
        placeholder=named(form.seats)[number].shown,
        dir="auto",
        autocomplete="off",
        aria_invalid=bool(problem) or None,
        data_change="name",
        data_input="typing",
    )
    return h("label.field", h("span", label), box)


def _seat(
    kit: Kit[object],
    form: SetupForm,
    number: int,
    profiles: Sequence[Profile],
    boxes: Mapping[str, BoxText],
    real_table: bool,
) -> Html:
    seat = form.seats[number]
    count = len(form.seats)
    unique = named(form.seats)[number]
    role = kit.seat_role(number, count)
    strengths = [(each, strength_name(each) if each else _("A person")) for each in (0, *kit.game.bots)]
    played_by = select(h("span", _("Played by")), f"strength:{number}", strengths, seat.strength, "strength")
    removable = not kit.seat_counts() and count > kit.game.seats[0]
    remove = _("Remove your seat") if unique.is_you else _("Remove {name}", name=unique.shown)
    row = h(
        "div.seat-row",
        colour_button(number, unique),
        h(
            "div.seat-fields",
            name_field(role or _("Name"), form, number, boxes),
            count > 1 and not real_table and played_by,
        ),
        removable and _round_button(icon("close"), "remove", number, remove),
    )
    picks = [
        button(
            [marble(each.colour), name(each.name)],
            "pick",
            "small",
            id=f"pick:{number}:{each.id}",
            data_profile=each.id,
            aria_pressed=each.id == seat.profile,
        )
        for each in profiles
    ]
    calculator = switch(
        _("Calculator"), f"calculator:{number}", seat.calculator, _("Shows the running total of the play.")
    )
    renamed = seat.name not in ("", unique.name)
    return h(
        "fieldset.seat",
        h("legend.spoken", role or _("Player {number}", number=number + 1)),
        row,
        renamed and h("p.note", _("Will play as “{name}”, since that name is taken.", name=unique.shown)),
        not seat.is_bot and [picks and h("div.picks", picks), kit.has_calculator and not real_table and calculator],
        seat.strength == YOUR_MATCH and h("p.note", _("Its pace and skill follow your recent races.")),
        form.handicapped and kit.handicap_fields(number, form.setup.seats[number]),
    )
