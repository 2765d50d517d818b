"""The `table-twelve` command: serve the site, or write it to a folder."""

import argparse
import io
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import quote, urlsplit

from game import __version__
from game.site.build import build
from game.site.errors import SiteError
from game.site.folder import write
from game.site.relays import Relays, choose
from game.site.serve import LOOPBACK, USUAL_PORT, open_server

_PLAIN_HTTP = """\
Type that address on any device on the same network. Anyone on it can open the site.
It is plain http, so browsers allow no camera (paste the codes instead), no installing or offline play,
no Paste button (paste by hand), no keeping the screen awake, and no crypto.subtle, which a relay needs.
For those, publish the site with https."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The terminal's encoding may lack some letters of a folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        relays = choose(options.relay, options.ice)
        if options.command == "build":
            _build(options.folder, options.base_url, options.source_url, relays)
        else:
            _serve(options.host, options.port, relays, open_browser=not options.no_open)
    except (SiteError, OSError) as error:
        print(f"table-twelve: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="table-twelve", description="Two table games in Python, in the browser.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    about = "build the site, serve it on this computer or a home network, and open it in the browser"
    serving = commands.add_parser("serve", help=about, description=about)
    reach = "this computer's address on a home network, such as 192.168.1.20; default: this computer only"
    serving.add_argument("--host", type=_host, default=LOOPBACK, metavar="ADDRESS", help=reach)
    serving.add_argument("--port", type=_port, metavar="N", help=f"default: {USUAL_PORT}; 0 takes any free port")
    serving.add_argument("--no-open", action="store_true", help="only print the address")

    about = "write the complete static site to a folder"
    building = commands.add_parser("build", help=about, description=about)
    building.add_argument("folder", type=Path, metavar="DIR", help="made if need be; other files in it are kept")
    building.add_argument("--base-url", type=_base_url, metavar="URL", help="the public address, for link previews")
    building.add_argument("--source-url", type=_source_url, metavar="URL", help="where About links for the source code")

    for command in (serving, building):
        about = "a Nostr relay, wss://..., through which one link joins a table; or 'public'. May be repeated"
        command.add_argument("--relay", action="append", default=[], metavar="URL", help=about)
        about = "with --relay: stun:HOST, or turn:USER:PASSWORD@HOST, whose password becomes public. May be repeated"
        command.add_argument("--ice", action="append", default=[], metavar="URL", help=about)
    return parser


def _host(text: str) -> str:
    """One address that other devices can type, and that the internet cannot reach."""
    example = "give this computer's IPv4 address on your network, such as 192.168.1.20"
    try:
        address = IPv4Address(LOOPBACK if text == "localhost" else text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address: {example}") from None
    if address.is_unspecified or address.is_multicast or address.is_reserved:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address that another device can open: {example}")
    if address.is_global:
        raise argparse.ArgumentTypeError(f"{text!r} is on the internet, not on a home network: {example}")
    return str(address)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def _base_url(text: str) -> str:
    """The address of the site's folder, ending in a slash."""
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        if parts.scheme in ("http", "https") and parts.hostname and not parts.query and not parts.fragment:
            path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%")
            return f"{parts.scheme}://{parts.netloc}{path}/"
    raise argparse.ArgumentTypeError(f"{text!r} is not a folder's full address, such as https://example.org/games/")


def _source_url(text: str) -> str:
    """A web page's address. Every visitor can read it, so it may not hold a password."""
    address = text.strip()
    with suppress(ValueError):
        parts = urlsplit(address)
        if "@" in parts.netloc:
            raise argparse.ArgumentTypeError("leave out the user name and password, which every visitor could read")
        is_one_word = address.isprintable() and " " not in address
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_one_word:
            return address
    raise argparse.ArgumentTypeError(f"{text!r} is not a web page's full address, such as https://example.org/code")


def _build(folder: Path, base_url: str | None, source_url: str | None, relays: Relays | None) -> None:
    site = build(base_url=base_url, relays=relays, source_url=source_url or "")
    write(site, folder)
    print(f"Wrote {len(site)} files ({sum(map(len, site.values())) / 1e6:.1f} MB) to {folder}")
    _tell_of(relays)


def _tell_of(relays: Relays | None) -> None:
    if relays:
        print(f"Players who meet by one link will contact: {', '.join(relays.hosts)}", flush=True)
        if any(server.password for server in relays.ice):
            print("The TURN user and password are in the page, where anyone can read them.", flush=True)


def _serve(host: str, port: int | None, relays: Relays | None, *, open_browser: bool) -> None:
    with open_server(port, host=host) as server, suppress(KeyboardInterrupt):
        server.relays = relays
        server.refresh()
        print(f"Table Twelve is at {server.url} (Ctrl+C stops it)", flush=True)
        _tell_of(relays)
        if not IPv4Address(host).is_loopback:
            print(_PLAIN_HTTP, flush=True)
        if open_browser:  # A browser in the terminal would not return until it quits.
            threading.Thread(target=_open_browser, args=[server.url], daemon=True).start()
        server.serve_forever()


def _open_browser(url: str) -> None:
    with suppress(webbrowser.Error, OSError):
        if webbrowser.open(url):
            return
    print(f"No browser could be opened from here. Open {url} in one yourself.", flush=True)
