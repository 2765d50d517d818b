"""Where the page starts."""

from game.web.shell.app import App
from game.web.shell.events import Events


def main() -> None:
    app = App()
    Events(app).listen()
    app.reload()
