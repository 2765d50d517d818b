"""The players of this device, and those who were removed."""

from game import routes
from game.core.messages import _, listed, sentences
from game.data import holdings
from game.data.players.profiles import Profile, Roster
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, marble, name, page
from game.views.pages.profile_dialog import ProfileDialog
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class PlayersPage(Page):
    _just_removed = ""  # The id of the player whom Undo brings back,
    _was_playing = False  # and whether they were the player now.

    async def open(self) -> None:
        self.title = _("Players")

    def markup(self) -> Child:
        roster = self.data.roster()
        rows = [_row(profile, profile == roster.current) for profile in roster.profiles]
        has_name = bool(roster.current.name)
        actions = h(
            "div.actions",
            not has_name and button(_("Add my name"), "edit", "primary", id="add-name", data_profile=roster.me),
            button(_("Add a player"), "add", "primary" if has_name else "", id="add-player"),
        )
        why = _("Sharing this device? Add a player for each person. They each keep their own games and practice.")
        if not has_name:
            why = sentences(_("You can play without a name."), why)
        players = h("section.card", h("p", why), h("ul.rows", rows), actions)
        return page(self.title, self._undo_card(roster), players, _removed_card(roster), back=routes.MORE.address())

    def _undo_card(self, roster: Roster) -> Child:
        profile = roster.resolve(self._just_removed)
        if profile is None or not profile.removed:
            return None
        undo = button(_("Undo"), "undo", "primary.small", id="undo-remove")
        return h("section.card", h("div.card-head", h("p", _was_removed(profile)), undo))

    def do_who(self, button: Input) -> None:
        self.data.choose(button.data("profile"))

    async def do_add(self, _button: Input) -> None:
        if saved := await ProfileDialog(self.shell).ask():
            self.shell.announce(_("Added {name}.", name=saved.shown))

    async def do_edit(self, button: Input) -> None:
        if profile := self.data.roster().find(button.data("profile")):
            was_playing = profile == self.data.roster().current
            await ProfileDialog(self.shell, profile).ask()
            after = self.data.roster().resolve(profile.id)
            if after and after.removed and not self.closed:
                self._just_removed = after.id
                self._was_playing = was_playing
                self.shell.announce(_was_removed(after))
                self.shell.scroll_to("#undo-remove")
                self.shell.focus("#undo-remove")

    async def do_undo(self, _button: Input) -> None:
        player_id = self._just_removed
        await self._restore(player_id)
        if self._was_playing and self.data.roster().find(player_id):
            self.data.choose(player_id)

    async def do_restore(self, button: Input) -> None:
        await self._restore(button.data("profile"))

    async def _restore(self, player_id: str) -> None:
        self.shell.guard_second_tap()  # The rows move, so a second tap would land on another player.
        await holdings.restore_player(self.data, player_id)
        if profile := self.data.roster().find(player_id):
            self.shell.announce(_("Brought back {name}.", name=profile.shown))
            self.shell.focus(f"#who-{profile.id}")

    async def do_erase(self, button: Input) -> None:
        profile = self.data.roster().resolve(button.data("profile"))
        if profile is None or not profile.removed:
            return
        things = holdings.in_words(await holdings.of_player(self.data, profile))
        text = sentences(
            _("This erases {things}.", things=listed(things)) if things else "",
            _("Their dailies, streak and levels will go."),
            _("If they played a game with someone else here, we keep that game."),
            _("This can't be undone."),
        )
        title = _("Erase {name} for good?", name=profile.in_sentence)
        if self.closed or not await self.shell.confirm(title, text, _("Erase for good")):
            return
        profile = self.data.roster().resolve(profile.id)
        if profile and profile.removed:  # Another tab may have brought them back meanwhile.
            await holdings.erase_player(self.data, profile)
            self.shell.announce(_("Erased {name}.", name=profile.shown))
            self.shell.focus("#add-player")


def _was_removed(profile: Profile) -> str:
    return _("Removed {name}.", name=profile.in_sentence)


def _removed_card(roster: Roster) -> Child:
    rows = [_removed_row(profile) for profile in roster.everyone if profile.removed]
    why = _("Their games and practice are kept until you erase them.")
    return rows and h("section.card", h("h2", _("Removed players")), h("p", why), h("ul.rows", rows))


def _button_for(profile: Profile, label: str, do: str, kind: str, spoken: str) -> Html:
    return button(label, do, kind, id=f"{do}-{profile.id}", data_profile=profile.id, aria_label=spoken)


def _removed_row(profile: Profile) -> Html:
    restore = _button_for(profile, _("Bring back"), "restore", "small", _("Bring back {name}", name=profile.shown))
    erase = _button_for(profile, _("Erase…"), "erase", "quiet.small", _("Erase {name}", name=profile.shown))
    return h("li", h("span", h("b", name(profile.shown))), restore, erase)


def _row(profile: Profile, current: bool) -> Html:
    facts = " · ".join(
        filter(None, [_("Playing now") if current else "", _("Uses the calculator") if profile.calculator else ""])
    )
    choose = h(
        "button.who",
        marble(profile.colour),
        h("span", h("b", name(profile.shown)), " ", h("small", facts or _("Tap to play as them"))),
        type="button",
        id=f"who-{profile.id}",
        data_do="who",
        data_profile=profile.id,
        aria_pressed=current,
    )
    return h("li", choose, _button_for(profile, _("Edit"), "edit", "small", _("Edit {name}", name=profile.shown)))
