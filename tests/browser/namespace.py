"""A network namespace with no way out, for whatever uses WebRTC, which sends to every interface that it can find.

  python -m tests.browser.namespace COMMAND ...   runs a command in a new one

A test asks for one with `@pytest.mark.namespace`, and a benchmark with `run`. Inside are loopback and `ADDRESS`.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from game.site.build import build
from game.site.downloads import npm_packages

ADDRESS = "10.77.0.1"
ROOT = Path(__file__).parents[2]
_MARK = "TABLE_TWELVE_NAMESPACE"
_WIRING = f"""
link set lo up
link add v0 type veth peer name v1
address add {ADDRESS}/24 dev v0
link set v0 up
link set v1 up
route add default dev v0
"""


class NoNamespaceError(Exception):
    """This system cannot make one."""


def inside():
    """Whether this process is in a namespace that this module made."""
    return _MARK in os.environ and os.environ[_MARK] == _identity()


@cache
def obstacle():
    """Why no namespace can be made here, or "" if one can."""
    if not (shutil.which("unshare") and _ip()):
        return "WebRTC runs only in a network namespace, which needs Linux with unshare and ip (iproute2)."
    trial = subprocess.run([*_unshare(), _ip(), "-batch", "-"], input=_WIRING, capture_output=True, text=True)
    refusal = f"WebRTC runs only in a network namespace, and none could be made: {trial.stderr.strip()}"
    return refusal if trial.returncode else ""


def run(command, **options):
    """`subprocess.run` in a new namespace. What the site and the tests download is fetched first."""
    if obstacle():
        raise NoNamespaceError(obstacle())
    if not inside():
        _download()
    given = options.pop("env", os.environ)
    environment = {name: value for name, value in given.items() if not name.lower().endswith("_proxy")}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), given.get("PYTHONPATH")]))
    entry = [sys.executable, "-c", f"from {__spec__.name} import _enter; _enter({_identity()!r})"]
    return subprocess.run([*_unshare(), *entry, *map(str, command)], env=environment, **options)


def ip(*arguments):
    """Change this namespace's network, as in `ip("link", "set", "v0", "down")`."""
    assert inside(), "This would change the machine's own network."
    return subprocess.run([_ip(), *arguments], check=True, capture_output=True, text=True).stdout


@cache
def _download():
    build()
    npm_packages(Path(__file__).with_name("tools"))
    subprocess.run([sys.executable, "-m", "tests.browser.chromium"], cwd=ROOT)


def _identity():
    return os.readlink("/proc/self/ns/net")


def _ip():
    return shutil.which("ip") or shutil.which("ip", path="/usr/sbin:/sbin")


def _unshare():
    return ["unshare", "--net", *([] if os.geteuid() == 0 else ["--map-root-user"])]


def _enter(outside):
    """Wire the new namespace and become the command. Chromium drops its requests if a link changes later."""
    assert _identity() != outside
    os.environ[_MARK] = _identity()
    late_addresses = "link set v0 addrgenmode none\nlink set v1 addrgenmode none\n" if _has_ipv6() else ""
    wiring = _WIRING.replace("address add", f"{late_addresses}address add")
    subprocess.run([_ip(), "-batch", "-"], input=wiring, text=True, check=True)
    deadline = time.monotonic() + 5
    while ip("-oneline", "link").count("state UP") < 2 and time.monotonic() < deadline:
        time.sleep(0.05)
    os.execvp(sys.argv[1], sys.argv[1:])


def _has_ipv6():
    return socket.has_ipv6 and Path("/proc/net/if_inet6").exists()


if __name__ == "__main__":
    try:
        sys.exit(run(sys.argv[1:]).returncode if sys.argv[1:] else __doc__)
    except NoNamespaceError as error:
        sys.exit(str(error))
