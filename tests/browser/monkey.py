"""A seeded monkey: it does anything that a hand can do to the page, and now and then something sensible."""

import json
import random
import re
from contextlib import suppress

from playwright.sync_api import Error as PlaywrightError

from game.dozen import fills
from tests.browser import answers, saves
from tests.browser.playing import best_play, taps_for

SIZES = [(320, 568), (360, 640), (844, 390), (568, 320), (768, 1024), (1280, 800), (1920, 1200), (240, 200)]
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789-=[];',./\\`?",
    *["Tab", "Enter", "Space"] * 6,
    *["Escape", "Backspace", "Shift+Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 2,
    *["Home", "End", "PageUp", "PageDown", "Delete", "NumpadEnter", "NumpadAdd", "NumpadMultiply", "Numpad3"],
]
TEXTS = [
    *["", " ", "Ann", "ann", "You", "7", "0", "-1", "25", "1e9", "2.5", "²", "٣", "x" * 300, "محمد", "👩‍👩‍👧", "a,b\\"],
    *[
        '<b id="x">&amp;"',
        "%zz&a=1#?",
        "daily-2026-01-01",
        "AS 10H 6D KC 2S",
        "AS AS",
        "#/shared/abc",
        "#/duel?holes=6",
    ],
]
ACTS = {
    "press": 300, "sensible": 200, "key": 170, "mash": 40, "tap_anywhere": 60, "drag": 40, "two_fingers": 25,
    "double_press": 35, "dawdle": 45, "resize": 25, "back": 14, "forward": 10, "hide": 10, "change_theme": 5,
    "reload": 4, "other_tab": 2,
}  # fmt: skip

# The page's own seeds come from here, so that a monkey's seed fixes the deals too.
_SEED_CHANCE = """(seed) => {
    const hash = (text) => [...text].reduce((sum, char) => Math.imul(sum ^ char.charCodeAt(0), 16777619), 2166136261);
    if (location.protocol !== "http:") return;
    let state = hash(`${seed}:${(localStorage.monkeyVisits = Number(localStorage.monkeyVisits ?? 0) + 1)}`);
    crypto.getRandomValues = (array) => {
        array.forEach((_, k) => (array[k] = (state = Math.imul(state, 1664525) + 1013904223) >>> 24));
        return array;
    };
}"""
_SETTLED = """() => !globalThis.tableTwelve || document.querySelector('dialog[open]')
    || (document.querySelector('#play')?.onclick && !document.documentElement.dataset.state)
    || ['ready', 'failed'].includes(document.documentElement.dataset.state)"""
_FAILURE = "document.querySelector('#failure:not([hidden])')?.textContent"
_CONTROLS = """() => {
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const all = [...top.querySelectorAll("a[href], button, input, select, textarea, summary")];
    globalThis.monkeySees = all.filter((element) => element.checkVisibility());
    return JSON.stringify(monkeySees.map((element, index) => ({
        index,
        name: (element.ariaLabel || element.textContent || element.name || "").trim().slice(0, 60),
        key: element.dataset.key ?? "",
        kind: element.type ?? element.localName,
        leaves: element.localName === "a",
        pressed: element.ariaPressed === "true",
        enabled: !element.ariaDisabled && !element.disabled,
        inDialog: top !== document,
        options: element.options?.length ?? 0,
    })));
}"""
_CENTRE = """(index) => {
    const element = globalThis.monkeySees?.[index];
    if (!element?.isConnected) return null;
    if (!element.dataset.key) element.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_CHOOSE = """([index, option]) => {
    const list = monkeySees[index];
    list.focus();
    list.selectedIndex = option;
    list.dispatchEvent(new Event("change", { bubbles: true }));
}"""
_HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_ONWARD = ("Accept the score sheet", "Accept for", "Start game 2", "Yes, it was", "Start a new game", "Close")
_NEXT = ("Next", "See your stars", "Next puzzle", "See how you did", "Next stage", "Let’s play!")


class Monkey:
    """Drives `page`, which must have a touch screen. `log` says what it has done."""

    def __init__(self, page, seed, site_url):
        self.page, self.site_url = page, site_url
        self.chance = random.Random(seed)
        self.log = []
        self._tabs = [page]
        self._exports = []
        page.context.add_init_script(f"({_SEED_CHANCE})({str(seed)!r})")
        page.context.clock.install()  # It runs at the usual rate, but `dawdle` need not really wait.
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self._adopt(page)

    def _adopt(self, page):
        page.on("download", lambda download: self._exports.append(download))
        page.on("filechooser", self._choose_file)

    def _close_popups(self):
        """Only between acts. The clock moves in every tab at once, and fails or hangs if one closes meanwhile."""
        for page in self.page.context.pages:
            if page not in self._tabs:
                page.close()

    def _choose_file(self, chooser):
        data = self._exports[-1].path().read_bytes() if self._exports else b"{}"
        data = data[: self.chance.choice([len(data), len(data), len(data) // 2])]
        with suppress(PlaywrightError):  # The monkey may have left the screen by now.
            chooser.set_files({"name": "games.json", "mimeType": "application/json", "buffer": data}, timeout=2000)

    def note(self, words):
        self.log.append(words)

    def visit(self, route):
        self.note(f"visit {route}")
        self.page.goto(self.site_url + route)
        self.settle()

    def follow(self, steps):
        """Take a tour's steps, as far as what the monkey has done before still allows."""
        for step in steps:
            field, _, text = step.partition("=")
            if not text:
                self.dawdle(500)  # What has only just appeared takes no press.
                self._press_named(step)
            elif self.page.locator(field).is_visible():
                self.note(f"type {text!r}")
                self.page.locator(field).fill(text)
            self.settle()

    def step(self):
        (act,) = self.chance.choices(list(ACTS), list(ACTS.values()))
        try:
            getattr(self, act)()
        except PlaywrightError as error:
            if "navigat" not in error.message:  # A link such as Licences took the page from under its hand.
                raise
        if self.chance.random() < 0.8:  # Otherwise the next act lands on a screen that is still opening.
            self.settle()

    def settle(self):
        """Wait for the screen, and come back if the last act left the app."""
        self._close_popups()
        for _ in range(3):
            with suppress(PlaywrightError):
                if self.page.evaluate(f"({_SETTLED})() && !!globalThis.tableTwelve && !{_FAILURE}"):
                    return
            self.page.wait_for_load_state()
            self.page.wait_for_function(_SETTLED)
            if not self.page.evaluate("!!globalThis.tableTwelve"):
                self.note("return to the app")
                self.page.goto(self.site_url)
        failure = self.page.evaluate(_FAILURE)
        assert not failure, failure

    # Hands

    def controls(self):
        return json.loads(self.page.evaluate(_CONTROLS))  # Playwright's own way of sending objects is far slower.

    def _any_control(self):
        """Links are picked less often, or the monkey would never stay anywhere."""
        controls = self.controls()
        weights = [0.15 if control["leaves"] or not control["enabled"] else 1 for control in controls]
        return self.chance.choices(controls, weights)[0] if controls else None

    def _any_point(self):
        size = self.page.viewport_size
        return self.chance.uniform(0, size["width"] - 1), self.chance.uniform(0, size["height"] - 1)

    def _aim(self, control):
        return (control and self.page.evaluate(_CENTRE, control["index"])) or self._any_point()

    def _tap(self, point):
        (self.page.touchscreen.tap if self.chance.random() < 0.4 else self.page.mouse.click)(*point)

    def use(self, control):
        if control is None:
            return
        self.note(f"press {control['kind']} {control['name']!r}")
        if control["options"]:  # A list's own pop-up is out of a pointer's reach.
            self.page.evaluate(_CHOOSE, [control["index"], self.chance.randrange(control["options"])])
            return
        self._tap(self._aim(control))
        if control["kind"] in ("text", "textarea", "number", "url"):
            text, ending = self.chance.choice(TEXTS), self.chance.choice(["Enter", "Tab", "Shift"])
            self.note(f"type {text!r}, then {ending}")
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(text)
            self.page.keyboard.press(ending)

    # Acts

    def press(self):
        self.use(self._any_control())

    def double_press(self):
        control = self._any_control()
        self.note(f"double-click {control and control['name']!r}")
        self.page.mouse.dblclick(*self._aim(control))

    def tap_anywhere(self):
        point = self._any_point()
        self.note(f"tap {point[0]:.0f}, {point[1]:.0f}")
        self._tap(point)

    def key(self):
        key = self.chance.choice(KEYS)
        self.note(f"key {key}")
        self.page.keyboard.press(key)

    def mash(self):
        for _ in range(5):
            self.key()

    def drag(self):
        """From one control to another, sometimes with a key or a resize on the way."""
        first = self._any_control()
        start, mouse = self._aim(first), self.page.mouse
        if first and first["leaves"]:
            return  # That would be the browser's own drag and drop.
        mouse.move(*start)
        mouse.down()
        second = self._any_control()
        self.note(f"drag {first and first['name']!r} to {second and second['name']!r}")
        mouse.move(*self._aim(second), steps=2)
        self.chance.choice([self.key, self.resize, self.dawdle, *[lambda: None] * 4])()
        mouse.up()

    def two_fingers(self):
        controls = [self._any_control(), self._any_control()]
        self.note(f"two fingers on {[control and control['name'] for control in controls]}")
        points = [{"x": x, "y": y, "id": k} for k, (x, y) in enumerate(map(self._aim, controls))]
        ending = self.chance.choice(["touchEnd", "touchEnd", "touchCancel"])
        session = self.page.context.new_cdp_session(self.page)
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        session.detach()

    def dawdle(self, ms=None):
        ms = ms or self.chance.choice([300, 700, 700, 2000, 2000, 11_000, 45_000, 45_000, 86_400_000])
        self.note(f"wait {ms} ms")
        if ms > 2000:
            self.settle()  # Waiting is no reason for a download to stall.
        self.page.clock.fast_forward(ms)

    def resize(self, size=None):
        width, height = size or self.chance.choice(
            [*SIZES, *[(self.chance.randint(30, 900), self.chance.randint(30, 900))] * 3]
        )
        self.note(f"resize to {width} x {height}")
        self.page.set_viewport_size({"width": width, "height": height})

    def back(self):
        self.note("back")
        self.page.go_back(wait_until="commit")

    def forward(self):
        self.note("forward")
        self.page.go_forward(wait_until="commit")

    def reload(self):
        self.note("reload")
        self.page.reload()
        self.settle()

    def hide(self):
        self.note("hide the tab")
        self.page.evaluate(_HIDE, True)
        self.dawdle()
        self.page.evaluate(_HIDE, False)

    def change_theme(self):
        theme, motion = self.chance.choice(["light", "dark"]), self.chance.choice(["reduce", "no-preference"])
        self.note(f"system theme {theme}, motion {motion}")
        self.page.emulate_media(color_scheme=theme, reduced_motion=motion)

    def other_tab(self):
        """Carry on at the same address in a second tab, or go back to the first as it was left."""
        self.note("change tabs")
        self.settle()
        address = self.page.url
        self.page.evaluate(_HIDE, True)
        if len(self._tabs) == 1:
            self._tabs.append(self.page.context.new_page())
            self._adopt(self._tabs[1])
            self._tabs[1].goto(address)
        self._tabs.reverse()
        self.page = self._tabs[0]
        self.page.bring_to_front()
        self.settle()
        self.page.evaluate(_HIDE, False)

    # Sense

    def sensible(self):
        """Do what a player who wanted to finish would do next."""
        controls = self.controls()
        keyed = {control["key"]: control for control in controls if control["key"] and control["enabled"]}
        if any(control["inDialog"] for control in controls):
            self.use(next((c for name in _ONWARD for c in controls if c["name"].startswith(name)), None))
        elif onward := next((c for c in controls if c["name"] in _NEXT and c["enabled"]), None):
            self.use(onward)
        elif not keyed:
            self.press()
        elif "roll:0" in keyed and "main" not in keyed:
            self._open_dice_move(controls)
        elif any(control["name"] == "Show the answer" for control in controls):
            self._puzzle_move(controls, keyed)
        elif (match := saves.on_the_table(self.page)) is None or match.result:
            self.use(keyed.get("main") or self.chance.choice(list(keyed.values())))
        elif not (self._race_move if match.game.name == "twelve" else self._dice_move)(match, controls, keyed):
            self.dawdle(2000)

    def _press_named(self, name, seat=""):
        self.use(next((c for c in self.controls() if c["name"].startswith(name) and c["key"].startswith(seat)), None))

    def _fill(self, holes):
        """Drop the holes that are picked, and tap these."""
        picked = [c["name"] for c in self.controls() if c["pressed"] and c["name"].startswith("Hole")]
        for name in [*picked, *(f"Hole {hole}," for hole in holes)]:
            self._press_named(name)

    def _open_dice_move(self, controls):
        """Make a fill of the solution. At a dead end, take one back."""
        rolls = [control for control in controls if control["key"].startswith("roll:")]
        holes = answers.open_dice_fill([c["name"] for c in controls], [roll["name"] for roll in rolls])
        self.dawdle(700)  # A quick second tap on a hole is ignored.
        if holes:
            self.use(next(roll for roll in rolls if roll["name"] == str(sum(holes))))
            self._fill(holes)
        else:
            self.use(self.chance.choice([roll for roll in rolls if not roll["name"].isdecimal()] or rolls))

    def _puzzle_move(self, controls, keyed):
        """Make a stage's play, or fill the roll. Where neither will do, guess or give up."""
        names = [control["name"] for control in controls]
        rolled = re.search(r"Rolled (\d+)", self.page.locator("#status").text_content())
        ways = rolled and fills(answers.open_holes(names), int(rolled[1]))
        taps = answers.card_stage_taps(*self.page.evaluate(answers.PLACE))
        self.dawdle(700)  # What has only just appeared takes no press.
        if self.chance.random() < 0.1:
            self._press_named("Show the answer")
        elif taps:
            for name in ["Clear", *taps]:
                self._press_named(name)
        elif ways:
            self._fill(self.chance.choice(ways))
        else:
            buttons = [control for key, control in keyed.items() if not key.startswith("hole:")]
            self.use(self.chance.choice(buttons or list(keyed.values())))

    def _dice_move(self, match, controls, keyed):
        state = match.state
        if any(match.setup.seats[seat].is_bot for seat in match.game.may_act(state)):
            return False
        if ways := [move[1:].split(".") for move in match.game.legal(state) if move[0] == "f"]:
            self._fill(self.chance.choice(ways))
            return True
        total = self.chance.randint(1, 6) + self.chance.randint(1, 6)
        control = keyed.get(f"total:{total}" if match.facts.own_dice else "main")
        self.use(control)
        return bool(control)

    def _race_move(self, match, controls, keyed):
        if "main" in keyed:
            self.use(next((c for c in controls if c["name"] == "Start"), keyed["main"]))
            return True
        ready = [who for who in match.state.race.players if f"{who.seat}/claim:0" in keyed]
        if not ready:
            return False
        who = self.chance.choice(ready)
        seat = f"{who.seat}/"
        total, play = best_play(who.hand) or (0, ())
        if not play or any(c["pressed"] and c["key"].startswith(seat) for c in controls):
            self.use(keyed.get(f"{seat}throw"))
            return f"{seat}throw" in keyed
        for name in taps_for(play):
            self._press_named(name, seat if name.startswith(("Times", "Flip")) else "")
        for _ in range(3):  # With no limit, the pad may be on another dozen of totals.
            if claim := next(
                (c for c in self.controls() if (c["name"], c["key"][:2]) == (f"Claim {total}", seat)), None
            ):
                self.use(claim)
                break
            self._press_named("", f"{seat}more")
        return True
