"""A dialog that changes a name."""

from collections.abc import Callable

from game.core.errors import TableError
from game.core.messages import _
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, close_button
from game.views.shell.inputs import Input
from game.views.shell.shell import Shell

_BOX = "new-name"


def name_field(label: str, box_id: str, **attributes: str) -> Html:
    box = h("input", type="text", id=box_id, dir="auto", autocomplete="off", spellcheck="false", **attributes)
    return h("label.field", label, box)


class NameDialog:
    """If `save` raises TableError, the dialog stays open and says why. `more` may hold other `close_button`s."""

    def __init__(self, shell: Shell, title: str, name: str, save: Callable[[str], object], more: Child = None) -> None:
        self._shell = shell
        self._name = name
        self._save = save
        self._more = more
        self._dialog = shell.dialog(title, self._body(""), owner=self)
        self.answer = self._dialog.answer

    def _body(self, problem: str) -> Child:
        return (
            name_field(_("Name"), _BOX, value=self._name, data_enter="save"),
            h("div.step", problem and h("p.bad", problem), role="alert"),
            h("div.actions", close_button(_("Cancel")), button(_("Save"), "save", "primary")),
            self._more,
        )

    def do_save(self, _button: Input) -> None:
        try:
            if (text := self._shell.text_in(_BOX)) != self._name:
                self._save(text)
        except TableError as error:
            self._dialog.update(self._body(str(error)))
        else:
            self._dialog.close()
