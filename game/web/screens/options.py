"""The options screen: who plays, and by which rules."""

from js import window

from game import catalog
from game.table.chance import fresh_seed
from game.table.errors import BadOption
from game.table.options import spell, whole_number
from game.table.protocol import Setup
from game.table.query import read_setup
from game.table.seats import COLOUR_COUNT, Seat, named, tidy_name
from game.views.common.html import h
from game.views.common.scene import Viewport
from game.views.common.widgets import button, page
from game.views.pages import options, settings
from game.views.twelve.places import TOO_SMALL, fits
from game.web import players, remembered
from game.web.device import dom
from game.web.screens.settings import Chooser
from game.web.shell.screen import Screen


def _seat_number(element: dom.Element) -> int:
    return int(element.id.split(":")[1])


class OptionsScreen(Screen):
    async def open(self) -> None:
        self.game = catalog.find(self.route.parts[0])
        self.title = self.game.title
        fields, profiles = remembered.fields_for(self.app, self.game.name)
        setup = read_setup(self.game, fields | self.route.fields)
        self.options = dict(setup.options)
        known = {profile.id for profile in players.profiles()}
        stand_ins = named([seat._replace(name="") for seat in setup.seats])
        self.seats = [
            seat._replace(
                name="" if seat.name == blank.name else seat.name, profile=profile if profile in known else ""
            )
            for seat, blank, profile in zip(setup.seats, stand_ins, [*profiles, *[""] * len(stand_ins)], strict=False)
        ]
        self.mistakes: dict[str, tuple[str, str]] = {}  # By field: what was typed, and what is wrong with it.
        start = h(
            "div.actions.start", button("Start", "start", "primary", id="start"), button("Share this deal", "share")
        )
        comfort = h(
            "details.card", h("summary", "Settings"), settings.fields(self.app.preferences.__getitem__, self.game.name)
        )
        sections = [h("section.card", id="rule-fields"), h("section.card", id="seat-fields")]
        cards = h("div.columns", sections[::-1] if self.game.seats[-1] > 2 else sections)
        self.show(page(self.title, cards, comfort, start, wide=True))
        self._draw()

    def _draw(self) -> None:
        fields = {name: spell(value) for name, value in self.options.items()}
        name, seats = self.game.name, self.seats
        self.crowded = self._crowded()
        dom.fill(dom.find("#rule-fields"), options.rule_fields(name, fields, seats))
        dom.fill(
            dom.find("#seat-fields"),
            options.seat_fields(name, seats, self.game.seats, players.profiles(), self.crowded),
        )
        for key, (typed, problem) in self.mistakes.items():
            if field := dom.find(f"[id='{key}']"):
                field.value = typed
                self._mark(field, problem)

    def _crowded(self) -> str:
        people = sum(not seat.is_bot for seat in self.seats)
        racing = people if self.game.name == "twelve" and len(self.seats) == 3 else 1
        return "" if fits(Viewport(window.innerWidth, window.innerHeight), racing) else TOO_SMALL

    def refresh(self) -> None:
        if self.crowded != self._crowded():
            self._draw()

    def _change(self, number: int, seat: Seat) -> None:
        self.seats[number] = seat
        self._draw()

    def _resize(self, count: int) -> None:
        del self.seats[count:]
        while len(self.seats) < count:
            used = {seat.colour for seat in self.seats}
            bot = self.seats[-1].level if self.game.name == "twelve" else 0
            self.seats.append(Seat("", bot, min(set(range(COLOUR_COUNT)) - used)))
        if count == 1:
            self.seats[0] = self.seats[0]._replace(level=0)
        if self.game.name == "twelve":
            self.options |= {"teams": count == 4, "timed": count > 1 or self.options["timed"]}
        elif (whole_number(str(self.options["first"])) or 0) > count:
            self.options["first"] = "rolloff"
        self._draw()

    @staticmethod
    def _mark(field: dom.Element, problem: str) -> None:
        field.setCustomValidity(problem)
        field.setAttribute("aria-invalid", str(bool(problem)).lower())

    def _check(self, field: dom.Element, problem: str) -> None:
        """Mark a typed field as wrong or right. What was typed stays, however often the form is drawn again."""
        self._mark(field, problem)
        self.mistakes.pop(field.id, None)
        if problem:
            self.mistakes[field.id] = (field.value, problem)
            raise BadOption(problem)

    # A typed field changes as the focus leaves it for some button. Drawing the form again then would lose that press.

    def do_choose(self, field: dom.Element) -> None:
        name, _, variant = str(field.name).partition(":")
        text = dom.value(field)
        option = next((option for option in self.game.options if option.name == name), None)
        if name == "count":
            self._resize(int(text))
        elif name == "calculator":
            self._change(int(variant), self.seats[int(variant)]._replace(calculator=text == "on"))
        elif option is None:
            Chooser(self.app).do_choose(field)
        elif field.type != "number":
            self.mistakes.pop(f"{name}:any", None)
            self.options[name] = not option.read(text) if variant == "not" else option.read(text)
            self._draw()
        else:
            try:
                self.options[name] = option.read(text)
            except BadOption:
                self._check(field, f"That needs to be {option.expected()}.")
            self._check(field, "")
            for radio in self.element.querySelectorAll(f"[type=radio][name={name}]"):
                radio.checked = radio.value == spell(self.options[name])

    def do_name(self, field: dom.Element) -> None:
        number = _seat_number(field)
        try:
            self.seats[number] = self.seats[number]._replace(name=tidy_name(field.value), profile="")
        except BadOption as error:
            self._check(field, str(error))
        self._check(field, "")
        for pick in field.closest("fieldset").querySelectorAll("[aria-pressed]"):
            pick.setAttribute("aria-pressed", "false")
        for k, (seat, shown) in enumerate(zip(self.seats, named(self.seats), strict=True)):
            if option := dom.find(f"#first option[value='{k + 1}']"):
                option.textContent = shown.name
            if seat.name not in ("", shown.name) and number <= k:
                self.app.notify(f"Two players are called {seat.name}, so the second will play as “{shown.name}”.")

    def do_level(self, field: dom.Element) -> None:
        number = _seat_number(field)
        seat = self.seats[number]
        self._change(
            number,
            seat._replace(level=int(field.value), profile="", name="" if seat.profile else seat.name, calculator=False),
        )

    def do_colour(self, element: dom.Element) -> None:
        from game.views.art.colours import COLOURS

        number = _seat_number(element)
        own, used = self.seats[number].colour, {seat.colour for seat in self.seats}
        colour = next((c % COLOUR_COUNT for c in range(own, own + COLOUR_COUNT) if c % COLOUR_COUNT not in used), own)
        self._change(number, self.seats[number]._replace(colour=colour))
        self.app.announce(COLOURS[colour][0])

    def do_pick(self, element: dom.Element) -> None:
        number, chosen = _seat_number(element), element.id.split(":", 2)[2]
        self.mistakes.pop(f"name:{number}", None)
        again = self.seats[number].profile == chosen
        self.seats = [seat._replace(name="", profile="") if seat.profile == chosen else seat for seat in self.seats]
        for profile in players.profiles():
            if profile.id == chosen and not again:
                self.seats[number] = Seat(profile.name, 0, profile.colour, profile.calculator, profile.id)
        self._draw()

    async def do_profile(self, _: dom.Element) -> None:
        profile = await players.add_profile(self.app)
        free = [k for k, seat in enumerate(self.seats) if not (seat.is_bot or seat.name)]
        if profile and free:
            self.seats[free[0]] = Seat(profile.name, 0, profile.colour, profile.calculator, profile.id)
        if self.app.screen is self:
            self._draw()

    def do_add(self, _: dom.Element) -> None:
        self._resize(len(self.seats) + 1)
        dom.find(f"[id='name:{len(self.seats) - 1}']").focus()

    def do_remove(self, element: dom.Element) -> None:
        gone = _seat_number(element)
        del self.seats[gone]
        if isinstance(first := self.options["first"], int) and first > gone:
            self.options["first"] = first - 1 if first > gone + 1 else "rolloff"
        self.mistakes.pop(f"name:{gone}", None)
        for number in range(gone, len(self.seats)):
            if mistake := self.mistakes.pop(f"name:{number + 1}", None):
                self.mistakes[f"name:{number}"] = mistake
        self._resize(len(self.seats))

    def _setup(self) -> Setup:
        if wrong := dom.find("[aria-invalid=true]", self.element):
            wrong.focus()
            raise BadOption(wrong.validationMessage)
        return Setup(self.game.name, self.route.fields.get("seed", fresh_seed()), named(self.seats), self.options)

    def do_start(self, _: dom.Element) -> None:
        setup = self._setup()
        if self.crowded:
            raise BadOption(self.crowded)
        remembered.remember(self.app, setup)
        self.app.go(f"#/{self.game.name}/new")

    async def do_share(self, _: dom.Element) -> None:
        from game.web.sharing import share_deal

        await share_deal(self.app, self._setup())
