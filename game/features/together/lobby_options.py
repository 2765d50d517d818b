"""The dialog in which a host changes the options of their lobby. Each change takes effect at once."""

from game.core.messages import _
from game.core.options import serialize
from game.core.seats import Seat
from game.features.together import lobby_changes
from game.features.together.host import Host
from game.play.setup_form import next_colour
from game.views.kit.kit import kit_for
from game.views.markup.forms import read_option
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import button, choices, name, switch
from game.views.pages.options_form import colour_button
from game.views.pages.setup_page import seat_number
from game.views.shell.inputs import Input


class LobbyOptions:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._kit = kit_for(host.lobby.setup.game)
        self._handicapped = any(seat.has_handicap for seat in host.lobby.setup.seats)
        self._refused: dict[str, Input] = {}  # The number fields that hold a bad value, by their options' names.
        self.dialog = host.shell.dialog(_("Options"), self._markup(), kind="lobby-options", owner=self)

    def do_choose(self, field: Input) -> None:
        key, _colon, variant = field.name.partition(":")
        option = next((option for option in self._kit.game.options if option.name == key), None)
        try:
            if option:
                self._refused[key] = field
                value = read_option(option, field.value, field.data("called"))
                del self._refused[key]
                value = not value if variant == "not" else value
                self._host.arrange(lambda lobby: lobby_changes.with_option(lobby, key, value))
            elif key == "count":
                self._host.arrange(lambda lobby: lobby_changes.resized(lobby, int(field.value)))
            elif key == "handicap":
                self._use_handicaps(on=field.value == "on")
            elif key == "calculator":
                self._set_seat(int(variant), self._seats[int(variant)]._replace(calculator=field.value == "on"))
            else:
                self._set_seat(int(variant), self._seats[int(variant)].with_handicap(key, int(field.value)))
        finally:
            self.refresh()  # After a refusal, this puts a radio button back.
        if field.type != "number":  # A number changes as a press elsewhere begins, and that press must count.
            self._host.shell.guard_second_tap()

    do_handicap = do_choose

    def do_colour(self, pressed: Input) -> None:
        number = seat_number(pressed)
        self._set_seat(number, self._seats[number]._replace(colour=next_colour(self._seats, number)))

    def do_done(self, _button: Input) -> None:
        for field in list(self._refused.values()):
            self.do_choose(field)  # It raises the same error again.
        self.dialog.close()

    def refresh(self) -> None:
        self.dialog.update(self._markup())

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self._host.lobby.setup.seats

    def _set_seat(self, number: int, seat: Seat) -> None:
        seats = list(self._seats)
        seats[number] = seat
        self._host.arrange(lambda lobby: lobby.with_seats(seats, list(lobby.holders)))

    def _use_handicaps(self, *, on: bool) -> None:
        self._handicapped = on
        if not on:
            for number, seat in enumerate(self._seats):
                self._set_seat(number, seat.without_handicap())

    def _markup(self) -> Html:
        kit = self._kit
        count = len(self._seats)
        fields = {option: serialize(value) for option, value in self._host.lobby.setup.options.items()}
        fields |= {option: field.value for option, field in self._refused.items()}
        counts = [(str(number), word) for number, word in kit.seat_counts().items() if number > 1]
        return join(
            kit.rule_fields(fields, self._seats),
            bool(counts) and choices(_("How many"), "count", counts, str(count), kit.seating_note(count)),
            bool(kit.game.handicaps) and switch(_("Handicap"), "handicap", self._handicapped),
            map(self._seat_fields, range(count)),
            h("div.actions.done", button(_("Done"), "done", "primary")),
        )

    def _seat_fields(self, number: int) -> Child:
        seat = self._seats[number]
        has_calculator = self._kit.has_calculator and not seat.is_bot
        return h(
            "fieldset.seat",
            h("legend.spoken", name(seat.shown)),
            h("div.seat-row.owner", colour_button(number, seat), h("b", name(seat.shown))),
            has_calculator and switch(_("Calculator"), f"calculator:{number}", seat.calculator),
            self._handicapped and self._kit.handicap_fields(number, seat),
        )
