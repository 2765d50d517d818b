"""Fills in what index.html and embed.html cannot know until the site is built."""

import base64
import hashlib
import json
import re
import tomllib
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from game.site.errors import SiteError

HEAD_MARK = "<!-- The build adds the security policy, the link preview and the loader's plan here. -->"
LOADER_TAGS = '<script src="assets/scripts/language.js"></script><script src="assets/scripts/loader.js"></script>'
_RESCUE_TAG = '<script async src="assets/scripts/rescue.js" data-loader="assets/scripts/loader.js"></script>'
_CONFIG = 'config="pyscript.toml"'
PREVIEW = "pictures/preview.png"


class Page(NamedTuple):
    """One of the site's pages, and what it needs to know about the rest."""

    name: str
    text: str
    paths: Mapping[str, str]
    base_url: str | None
    relays: Sequence[str] = ()

    def finish(self, loader: str, config: str, plan: Mapping[str, object], version: str) -> bytes:
        """The page with hashed names. The loader and PyScript's configuration go inline, saving two round trips."""
        loader = lean(loader)
        head = [
            f'<meta http-equiv="Content-Security-Policy" content="{security_policy(loader, self.relays)}">',
            *self._link_preview(),
            f'<script type="application/json" id="plan">{_json({**plan, "version": version})}</script>',
        ]
        fillings = {
            HEAD_MARK: "\n".join(head),
            LOADER_TAGS: f"<script>{loader}</script>\n{with_hashed_names(self.name, _RESCUE_TAG, self.paths)}",
            _CONFIG: f"config='{_json(self._config(config))}'",
        }
        for mark in fillings:
            if self.text.count(mark) != 1:
                raise SiteError(f"{self.name} must contain this exactly once: {mark}")
        pieces = re.split(f"({'|'.join(map(re.escape, fillings))})", self.text)
        return "".join(fillings.get(text) or with_hashed_names(self.name, text, self.paths) for text in pieces).encode()

    def _config(self, text: str) -> dict[str, object]:
        try:
            config = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise SiteError(f"pyscript.toml: {error}") from None
        interpreter = hashed_name("pyscript.toml", config["interpreter"].removeprefix("./"), self.paths)
        return config | {"interpreter": f"./{interpreter}"}

    def _link_preview(self) -> list[str]:
        """The tags that need the site's public address."""
        if self.base_url is None:
            return []
        tags = {
            "og:url": self.base_url + self.name.removesuffix("index.html"),
            "og:image": self.base_url + PREVIEW,
            "og:image:width": "1200",
            "og:image:height": "630",
            "og:image:alt": "Table Twelve: a wooden board with marbles, dice and playing cards",
        }
        return [
            *(f'<meta property="{name}" content="{escape(value)}">' for name, value in tags.items()),
            '<meta name="twitter:card" content="summary_large_image">',
        ]


def lean(script: str) -> str:
    """A script without its indentation and its lines of comment."""
    return re.sub(r"^\s*(//.*\n)?", "", script, flags=re.MULTILINE)


def hashed_name(referrer: str, asset: str, paths: Mapping[str, str]) -> str:
    """The path that the build gave to an asset."""
    if asset not in paths:
        raise SiteError(f"{referrer} refers to {asset}, which does not exist.")
    return paths[asset]


def with_hashed_names(name: str, text: str, paths: Mapping[str, str]) -> str:
    """A file's text, with each quoted `assets/...` replaced by its path in the site."""
    return re.sub(r"""(?<=["'])assets/[\w./-]+""", lambda found: hashed_name(name, found[0], paths), text)


def security_policy(loader: str, relays: Sequence[str] = ()) -> str:
    """Nothing but our own origin and the chosen relays. PyScript does not start without `unsafe-eval`."""
    loader_hash = base64.b64encode(hashlib.sha256(loader.encode()).digest()).decode()
    allowed = {
        "default-src": "'none'",
        "script-src": f"'self' 'sha256-{loader_hash}' 'wasm-unsafe-eval' 'unsafe-eval'",
        "img-src": "'self' data: blob:",
        **dict.fromkeys(["style-src", "font-src", "connect-src", "manifest-src", "worker-src", "frame-src"], "'self'"),
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    allowed["connect-src"] = " ".join([allowed["connect-src"], *relays])
    return "; ".join(f"{directive} {sources}" for directive, sources in allowed.items())


def _json(value: object) -> str:
    """JSON that is safe both inside a script element and in a single-quoted attribute."""
    return re.sub("[<&']", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, separators=(",", ":")))
