"""The namespace that the WebRTC tests run in."""

import json

import pytest

from tests.browser import namespace


@pytest.mark.namespace
def test_no_link_leads_out():
    links = json.loads(namespace.ip("-json", "link", "show", "up"))
    assert {link["ifname"]: link.get("link") for link in links} == {"lo": None, "v0": "v1", "v1": "v0"}


def test_pages_outside_have_no_webrtc(page):
    page.goto("about:blank")
    assert page.evaluate("'RTCPeerConnection' in window") == namespace.inside()
