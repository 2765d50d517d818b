"""`--relay` and `--ice`: what they add to the site, and that nothing is added without them."""

import json
import re

import pytest

from game.site import cli, relays
from game.site.build import build
from game.site.cache import read_folder
from game.site.downloads import npm_packages
from game.site.relays import choose

PAGES = ["index.html", "embed.html"]
OURS = "wss://relay.example.org"


def plan(page):
    return json.loads(re.search(rb'id="plan">(.*?)</script>', page)[1])


def policy(page):
    rules = re.search(r'Content-Security-Policy" content="([^"]+)"', page.decode())[1]
    return dict(rule.split(" ", 1) for rule in rules.split("; "))


def test_the_default_site_holds_no_trystero_and_no_relay(built):
    assert [name for name, content in built.items() if re.search(rb"(?i)trystero|secp256k1", content)] == []
    for page in PAGES:
        assert "relay" not in plan(built[page])
        assert policy(built[page])["connect-src"] == "'self'"


def test_a_relay_adds_one_file_its_licences_and_just_itself_to_the_policy(built, tmp_path, capsys):
    given = ["--relay", "WSS://Relay.Example.org/", "--relay", "ws://192.168.1.5:7000/nostr", "--relay", OURS]
    given += ["--ice", "stun:relay.example.org", "--ice", "turns:1700%3Aann:p@ss:'<@turn.example.org:443?transport=tcp"]
    assert cli.main(["build", str(tmp_path), *given]) == 0
    said, site = capsys.readouterr().out, read_folder(tmp_path, "**/[!.]*")
    assert "contact: relay.example.org, 192.168.1.5, turn.example.org\n" in said
    assert "anyone can read them" in said
    [added] = site.keys() - built.keys()
    assert re.fullmatch(r"runtime/trystero\.\w{12}\.js", added)
    assert added.encode() not in site["sw.js"]
    for name in ("@trystero-p2p/core", "@trystero-p2p/nostr", "@noble/secp256k1"):
        assert re.search(rf"{name} [\d.]+\n=+\n\n.*MIT|{name} [\d.]+\n=+\n\nCopyright", site["licences.txt"].decode())
    for page in PAGES:
        assert policy(site[page]) == policy(built[page]) | {"connect-src": f"'self' {OURS} ws://192.168.1.5:7000/nostr"}
        assert plan(site[page])["relay"] == {
            "urls": [OURS, "ws://192.168.1.5:7000/nostr"],
            "ice": [
                {"urls": "stun:relay.example.org"},
                {"urls": "turns:turn.example.org:443?transport=tcp", "username": "1700:ann", "credential": "p@ss:'<"},
            ],
            "hosts": ["relay.example.org", "192.168.1.5", "turn.example.org"],
        }


def test_another_relay_is_another_version():
    one, other = (build(relays=choose([url])) for url in (OURS, "wss://other.example.org"))
    assert plan(one["index.html"])["version"] != plan(other["index.html"])["version"]


def test_public_is_a_list_of_trysteros_own_defaults():
    chosen = choose(["public"])
    assert chosen.urls == list(relays.PUBLIC_RELAYS)
    assert [server.url for server in chosen.ice] == list(relays.PUBLIC_ICE)
    assert len(chosen.hosts) == len(relays.PUBLIC_RELAYS + relays.PUBLIC_ICE)
    source = (npm_packages() / "@trystero-p2p/nostr/dist/index.mjs").read_text(encoding="utf-8")
    assert [relay.host for relay in chosen.nostr if f'"{relay.host}"' not in source] == []


def test_ice_servers_of_ones_own_replace_the_public_ones():
    assert [server.url for server in choose(["public"], ["stun:example.org"]).ice] == ["stun:example.org"]
    assert choose([OURS]).ice == ()


@pytest.mark.parametrize("host", ["localhost", "relay.localhost", "127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.0.9"])
def test_a_nearby_relay_need_not_be_encrypted(host):
    assert choose([f"ws://{host}:7000"]).hosts == [host]


BAD_RELAYS = ["", "relay.example.org", "https://example.org", "wss://", "wss://*.example.org", "wss://a.org; img-src *"]
BAD_RELAYS += ['wss://a.org/"', "wss://a.org:0", "wss://a.org:70000", "wss://me@a.org", "wss://a.org/?x", "wss://[::1]"]
BAD_RELAYS += ["wss://a.org/../b", "wss://bücher.org", "ws://010.0.0.1", "wss://0x7f000001"]
FAR = ["example.org", "203.0.113.7", "172.32.0.1", "10.0.0.1.example.org", "localhost.example.org"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["--ice", "stun:example.org"], "--ice needs --relay"),
        *((["--relay", text], "is not a relay's address") for text in BAD_RELAYS),
        *((["--relay", f"ws://{host}"], "is not encrypted") for host in FAR),
        *((["--relay", OURS, "--ice", text], "not a STUN or TURN") for text in ("a.org", "stun://a.org", "stun:a:b")),
        *(
            (["--relay", OURS, "--ice", text], "needs a user and a password")
            for text in ("turn:a.org", "turn:me@a.org")
        ),
        (["--relay", OURS, "--ice", "stun:me:pw@a.org"], "STUN takes no user"),
    ],
)
def test_a_bad_value_is_explained_and_nothing_is_written(given, message, tmp_path, capsys):
    assert cli.main(["build", str(tmp_path / "site"), *given]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
