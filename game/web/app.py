"""Where the page starts."""

from game.web.shell import languages
from game.web.shell.app import App
from game.web.shell.events import Events


def main() -> None:
    languages.speak()
    app = App()
    Events(app).listen()
    app.reload()
