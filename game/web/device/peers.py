"""Direct connections between devices on one network: WebRTC with no server, paired by two codes."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import js
from pyodide.ffi import JsException, create_proxy

from game.core.errors import TableError
from game.core.messages import _
from game.play import connection_codes
from game.play.network import PATIENCE, HiddenAddress
from game.web.device import dom
from game.web.device.camera import Camera

_GATHERING = 3000  # Milliseconds, after which the addresses found so far are used.
_READING = 120_000  # Milliseconds that the host has to read an answer. Until then, a failure may be temporary.
_KEEP_ALIVE = 2000  # Milliseconds. Firefox gives up after five seconds with no address to try.
_LINGER = 5000  # Milliseconds allowed for a closed channel's last texts to be sent.
_MOST_QUEUED = 1000  # Texts that may wait for a listener.
_PEER_EVENTS = ("icegatheringstatechange", "connectionstatechange")
_CHANNEL_EVENTS = ("open", "message", "close")

_with_camera = False


class Channel:
    """A peer connection and its one data channel."""

    def __init__(self) -> None:
        if not getattr(js, "RTCPeerConnection", None):
            raise _no_webrtc()
        try:
            self._peer = js.RTCPeerConnection.new(dom.js_object(iceServers=[]))
            self._data = self._peer.createDataChannel("table", dom.js_object(negotiated=True, id=0))
        except JsException:
            raise _no_webrtc() from None
        self._gathered = asyncio.Event()
        self._settled = asyncio.Event()
        self._queued: list[str] = []
        self._on_text: Callable[[str], object] | None = None
        self._on_close: Callable[[], object] | None = None
        self._handed_over = False
        self._closed_here = False
        self._ended = False
        self._may_recover = True  # Until it has both codes, an end can fail and still connect.
        self._timer = 0
        self._on_event = create_proxy(self._event)
        self._on_timer = create_proxy(lambda: self._due())
        self._due: Callable[[], object] = self._end
        for target, kind in self._events():
            target.addEventListener(kind, self._on_event)

    def listen(self, on_text: Callable[[str], object], on_close: Callable[[], object]) -> None:
        self._on_text = on_text
        self._on_close = on_close
        while self._queued:
            self._on_text(self._queued.pop(0))
        if self._ended:
            self._report_end()

    def send(self, text: str) -> None:
        if self._data.readyState == "open":
            try:
                self._data.send(text)
            except JsException:  # Too long, or too much is waiting. Both ends must learn that something was lost.
                self._after(0, self._end)

    def close(self) -> None:
        if self._closed_here:
            return
        self._closed_here = True
        self._queued.clear()
        if self._data.readyState == "open" and not self._ended:
            self._data.close()
            self._after(_LINGER, self._end)
        else:
            self._end()

    # Pairing

    async def describe(self, answering: connection_codes.End | None = None) -> connection_codes.End:
        """Make this device's end, and wait for its addresses."""
        with self._ending_on_error(_no_webrtc):
            if answering:
                await self._peer.setRemoteDescription(dom.js_object(type="offer", sdp=answering.sdp))
            await self._peer.setLocalDescription()
            self._after(_GATHERING, self._gathered.set)
            await self._gathered.wait()
            js.clearTimeout(self._timer)
            try:
                return connection_codes.describe(str(self._peer.localDescription.sdp), answering)
            except HiddenAddress:
                if _with_camera or not js.navigator.onLine:
                    raise _no_network() from None
                if not js.window.isSecureContext:  # Such a page can't ask for the camera.
                    raise _no_camera() from None
                raise

    def wait_for_host(self, own: connection_codes.End, left: int = _READING) -> None:
        """Keep an answer alive. Firefox is given its own address to try, so that nothing more leaves the device."""
        if self._settled.is_set():
            return
        if left <= 0:
            self._may_recover = False
            if self._peer.connectionState == "failed":
                self._end()
            return
        if "o=mozilla" in self._peer.localDescription.sdp:
            adding = self._peer.addIceCandidate(dom.js_object(candidate=own.candidates[0], sdpMid="0"))
            asyncio.ensure_future(adding).add_done_callback(lambda done: done.exception())
        self._after(_KEEP_ALIVE, lambda: self.wait_for_host(own, left - _KEEP_ALIVE))

    async def accept(self, answer: connection_codes.End) -> "Channel":
        self._after(PATIENCE, self._end)
        with self._ending_on_error(_blocked):
            # A description that is being set when the connection closes is never answered.
            setting = asyncio.ensure_future(
                self._peer.setRemoteDescription(dom.js_object(type="answer", sdp=answer.sdp))
            )
            setting.add_done_callback(lambda done: self._end() if done.exception() else None)
            return await self.opened()

    async def opened(self) -> "Channel":
        await self._settled.wait()
        if self._closed_here:
            raise TableError(_("This invitation has been closed. Start again with a new one."))
        if self._ended and not self._queued:
            raise _blocked()
        self._handed_over = True
        return self

    def abandon(self) -> None:
        """Stop pairing. A channel that has been handed over stays open until its holder closes it."""
        if not self._handed_over:
            self.close()

    @property
    def ended(self) -> bool:
        return self._ended

    @contextmanager
    def _ending_on_error(self, refusal: Callable[[], TableError]) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._end()
            if isinstance(error, JsException):
                raise refusal() from None
            raise

    # The browser's side

    def _events(self) -> list[tuple[dom.Element, str]]:
        return [(self._peer, kind) for kind in _PEER_EVENTS] + [(self._data, kind) for kind in _CHANNEL_EVENTS]

    def _event(self, event: dom.Event) -> None:
        kind = event.type
        if kind == "message":
            self._receive(event.data)
        elif kind == "open":
            js.clearTimeout(self._timer)
            self._may_recover = False
            self._settled.set()
        elif kind == "close" or (self._peer.connectionState == "failed" and not self._may_recover):
            self._end()
        elif self._peer.iceGatheringState == "complete":
            self._gathered.set()

    def _receive(self, text: object) -> None:
        if self._closed_here or not isinstance(text, str):
            return
        if self._on_text:
            self._on_text(text)
        elif len(self._queued) < _MOST_QUEUED:
            self._queued.append(text)
        else:
            self._end()

    def _after(self, ms: int, task: Callable[[], object]) -> None:
        if not self._ended:
            js.clearTimeout(self._timer)
            self._due = task
            self._timer = js.setTimeout(self._on_timer, ms)

    def _end(self) -> None:
        if self._ended:
            return
        self._ended = True
        js.clearTimeout(self._timer)
        for target, kind in self._events():
            target.removeEventListener(kind, self._on_event)
        self._on_event.destroy()
        self._on_timer.destroy()
        with suppress(JsException):
            self._peer.close()
        self._gathered.set()
        self._settled.set()
        self._report_end()

    def _report_end(self) -> None:
        on_close = self._on_close
        self._on_text = None
        self._on_close = None
        if on_close and not self._closed_here:
            on_close()


class Offer:
    def __init__(self, channel: Channel, end: connection_codes.End) -> None:
        self.code = end.code
        self._channel = channel
        self._end = end
        self._used = False

    async def accept(self, answer: str) -> Channel:
        """A code that is refused leaves the offer as it was."""
        reply = connection_codes.read_answer(answer, self._end)
        if self._used or self._channel.ended:
            raise TableError(_("This invitation has been used already. Show the guest a new one."))
        self._used = True
        return await self._channel.accept(reply)

    def close(self) -> None:
        self._channel.abandon()


class Answer:
    def __init__(self, channel: Channel, end: connection_codes.End) -> None:
        self.code = end.code
        self._channel = channel

    async def opened(self) -> Channel:
        return await self._channel.opened()

    def close(self) -> None:
        self._channel.abandon()


def use_camera() -> None:
    global _with_camera
    _with_camera = True


async def _new_end(answering: connection_codes.End | None = None) -> tuple[Channel, connection_codes.End]:
    global _with_camera
    camera = Camera(js.document.createElement("video")) if _with_camera else None
    if camera:
        try:
            await camera.start()
        except TableError:
            _with_camera = False
            raise _no_camera() from None
    try:
        channel = Channel()
        return channel, await channel.describe(answering)
    finally:
        if camera:
            camera.release()


async def offer() -> Offer:
    return Offer(*await _new_end())


async def answer(offer: str) -> Answer:
    channel, own = await _new_end(connection_codes.read_offer(offer))
    channel.wait_for_host(own)
    return Answer(channel, own)


def _no_network() -> TableError:
    return TableError(
        _("This device isn't on a network. Join the same Wi-Fi or hotspot as the others, then try again.")
    )


def _no_camera() -> TableError:
    return TableError(
        _(
            "This network has no internet, and the camera can’t be used, so the browser can’t find other devices. "
            "Try a phone’s hotspot."
        )
    )


def _no_webrtc() -> TableError:
    return TableError(_("This browser can't connect to other devices: WebRTC is missing or off. Try another browser."))


def _blocked() -> TableError:
    return TableError(
        _(
            "The devices couldn't reach each other. Put both on the same Wi-Fi and start again with a new invitation. "
            "Guest and school networks often block this, so try a phone's hotspot."
        )
    )
