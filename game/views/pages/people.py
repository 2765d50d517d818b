"""The list of profiles, and the form for one."""

from game.club.profiles import Profile, Roster
from game.views.art.colours import COLOURS
from game.views.common.html import Html, h, join
from game.views.common.widgets import button, closer, marble, name, switch

_WHY = (
    "Sharing this device? Give each person a profile, and they keep their own statistics and dailies. "
    "Playing alone, you don't need one."
)


def roster_page(roster: Roster) -> Html:
    rows = h("ul.rows", (_row(profile, profile == roster.current) for profile in roster.profiles))
    add = h("div.actions", button("Add a player", "add", "primary", id="add-player"))
    return join(h("section.card", h("p", _WHY), bool(roster.profiles) and rows, add))


def _row(profile: Profile, current: bool) -> Html:
    facts = " · ".join(["Playing now"] * current + ["Uses the calculator"] * profile.calculator)
    choose = h(
        "button.who",
        marble(profile.colour),
        h("span", h("b", name(profile.name)), " ", h("small", facts or "Tap to play as them")),
        type="button",
        id=f"who-{profile.id}",
        data_do="who",
        data_profile=profile.id,
        aria_pressed=current,
    )
    edit = button(
        "Edit", "edit", "small", id=f"edit-{profile.id}", data_profile=profile.id, aria_label=f"Edit {profile.name}"
    )
    return h("li", choose, edit)


def form(profile: Profile, *, new: bool, first: bool) -> Html:
    swatches = (
        h(
            "label",
            h("input", type="radio", name="colour", value=number, checked=number == profile.colour),
            marble(number),
            h("span.spoken", colour.title()),
        )
        for number, (colour, _) in enumerate(COLOURS)
    )
    field = h("input", type="text", id="profile-name", value=profile.name, autocomplete="off", enterkeyhint="done")
    return join(
        h("div.profile-name", h("label", "Name", for_="profile-name"), field),
        h("fieldset.swatches", h("legend", "Marbles"), h("div", swatches)),
        switch(
            "Calculator", "profile-calculator", profile.calculator, "Shows the running total in Multiple of Twelve."
        ),
        first and switch("The games so far are mine", "profile-heir", True, "Keeps their statistics and streak."),
        h(
            "div.actions",
            not new and closer("Remove", "remove", "danger"),
            closer("Cancel"),
            button("Add player" if new else "Save", "save", "primary"),
        ),
    )
