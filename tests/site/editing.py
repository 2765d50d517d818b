"""One change to the game's Python for every test that needs any, so that it is compiled only once."""


def edit_python(sources):
    """The page's root then has a ``data-edition``."""
    with (sources.package / "web/app.py").open("a", encoding="utf-8") as module:
        module.write("\nimport js\njs.document.documentElement.dataset.edition = '2'\n")
