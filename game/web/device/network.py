"""The browser's `Network`: this module is one."""

from collections.abc import Sequence

import js

from game.web.device.peers import answer, offer
from game.web.device.relay import enter, hosts

__all__ = ["answer", "enter", "offer", "relay_hosts", "version"]

version: str = str(js.tableTwelve.plan.code)
relay_hosts: Sequence[str] = hosts()
