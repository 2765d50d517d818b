"""What the options page and the scorekeeper's forms share: the handlers of the fields in `options_form`."""

from contextlib import suppress

from game.core.errors import BadOption
from game.core.messages import _
from game.core.options import Option
from game.core.seats import named
from game.play.setup_form import SetupForm
from game.views.art.colours import colour_name
from game.views.kit.kit import Kit
from game.views.markup.forms import read_option
from game.views.pages.options_form import BoxText
from game.views.pages.profile_dialog import ProfileDialog
from game.views.shell.inputs import Input
from game.views.shell.page import Page


def seat_number(control: Input) -> int:
    """A seat's controls have ids such as ``name:2``."""
    return int(control.id.split(":")[1])


class SetupPage(Page):
    """A page that edits a `SetupForm`. Its `open` must call `edit`."""

    def edit(self, kit: Kit[object], form: SetupForm) -> None:
        self.kit = kit
        self.form = form
        self.boxes: dict[str, BoxText] = {}  # By id, the text boxes that don't show the form's own value.

    def refuse_mistakes(self) -> None:
        """If a box holds something that was refused, focus it and raise BadOption."""
        for box_id, box in self.boxes.items():
            if box.problem:
                self._go_to_box(box_id)
                raise BadOption(box.problem)

    def _go_to_box(self, box_id: str) -> None:
        selector = f"[id='{box_id}']"
        self.shell.focus(selector)
        self.shell.scroll_to(selector)

    # The rules

    def do_choose(self, field: Input) -> None:
        name, _colon, variant = field.name.partition(":")
        form = self.form
        if option := next((option for option in form.game.options if option.name == name), None):
            self._set_option(option, field)
        elif name == "count":
            for number in range(int(field.value), len(form.seats)):
                self.boxes.pop(f"name:{number}", None)
            form.resize(int(field.value), like_last=True)
        elif name == "calculator":
            form.set_calculator(int(variant), on=field.value == "on")
        elif name == "handicap":
            form.use_handicaps(on=field.value == "on")
        else:
            self.shell.choose(field)

    def _set_option(self, option: Option, field: Input) -> None:
        self.boxes.pop(option.name, None)
        self.boxes.pop(f"{option.name}:any", None)
        try:
            value = read_option(option, field.value, field.data("called"))
        except BadOption as error:
            self.boxes[field.id] = BoxText(field.value, str(error))
            raise
        chosen = not value if field.name.endswith(":not") else value
        self.form.options = self.form.game.with_option(self.form.options, option.name, chosen)

    # The seats

    def do_typing(self, field: Input) -> None:
        """A name takes effect as it is typed, so that nothing moves under the click that leaves its box."""
        number = seat_number(field)
        self.boxes.setdefault(field.id, BoxText(field.attributes["value"]))  # A new value would replace the typing.
        if self.form.seats[number].is_bot and field.value.strip():
            self.form.set_strength(number, 0)
            self.shell.announce(_("A person plays this seat now."))
        with suppress(BadOption):
            self.form.name(number, field.value)

    def do_name(self, field: Input) -> None:
        number = seat_number(field)
        try:
            self.form.name(number, field.value)
        except BadOption as error:
            self.boxes[field.id] = BoxText(field.value, str(error))
            raise
        self.boxes.pop(field.id, None)
        seats = self.form.seats
        for seat, unique in zip(seats[number:], named(seats)[number:], strict=True):
            if seat.name not in ("", unique.name):
                self.shell.notify(
                    _(
                        "Two players are called {name}, so the second will play as “{other}”.",
                        name=seat.name,
                        other=unique.shown,
                    )
                )

    def do_colour(self, button: Input) -> None:
        self.shell.announce(colour_name(self.form.next_colour(seat_number(button))))

    def do_pick(self, button: Input) -> None:
        number = seat_number(button)
        self.boxes.pop(f"name:{number}", None)
        if profile := self.data.roster().find(button.data("profile")):
            self.form.pick(number, profile)

    async def do_profile(self, _button: Input) -> None:
        if profile := await ProfileDialog(self.shell).ask():
            self.form.seat_new_profile(profile)

    def do_add(self, _button: Input) -> None:
        self.add_seat()
        self._go_to_box(f"name:{len(self.form.seats) - 1}")
        self.shell.guard_second_tap()

    def add_seat(self) -> None:
        self.form.resize(len(self.form.seats) + 1)

    def do_remove(self, button: Input) -> None:
        removed = seat_number(button)
        self.form.remove(removed)
        self.boxes.pop(f"name:{removed}", None)
        for number in range(removed, len(self.form.seats)):
            if box := self.boxes.pop(f"name:{number + 1}", None):
                self.boxes[f"name:{number}"] = box
        self.shell.focus(f"[id='remove:{removed}']", "#seat-fields")
        self.shell.guard_second_tap()
