"""The page on which a pupil types a contest's code, or pastes its link."""

from game import routes
from game.core.errors import TableError
from game.core.messages import _
from game.features.classroom.contests.contest import contest_typed
from game.views.markup.html import Child, h
from game.views.markup.widgets import button, page
from game.views.shell.inputs import Input
from game.views.shell.page import Page

_BOX = "contest-code"


class JoinPage(Page):
    _problem = ""

    async def open(self) -> None:
        self.title = _("Join a class contest")

    def opened(self) -> None:
        self.shell.focus(f"#{_BOX}")

    def markup(self) -> Child:
        box = h(
            "input",
            type="text",
            id=_BOX,
            data_enter="join",
            data_input="typing",
            autocomplete="off",
            autocapitalize="characters",
            autocorrect="off",
            spellcheck="false",
            enterkeyhint="go",
            aria_describedby="code-problem",
            aria_invalid=bool(self._problem) or None,
        )
        card = h(
            "section.card.join-contest",
            h("p", _("Type the code that your teacher is showing.")),
            h("label.field", _("Code"), box),
            h("p.problem", self._problem, id="code-problem", role="alert"),
            h("div.actions", button(_("Join"), "join", "primary")),
            h("p.note", _("Were you sent a link? You can paste that here too.")),
        )
        return page(self.title, card, back=routes.MORE.address())

    def do_typing(self, _box: Input) -> None:
        self._problem = ""

    def do_join(self, _button: Input) -> None:
        try:
            self.shell.go(contest_typed(self.shell.text_in(_BOX)).route)
        except TableError as error:
            self._problem = str(error)
            self.shell.focus(f"#{_BOX}")
