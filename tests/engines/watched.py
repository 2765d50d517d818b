"""The built site on loopback, with one script added to its pages to note their errors."""

import threading
from contextlib import contextmanager
from pathlib import Path

from game.site.serve import SiteServer
from game.site.sources import PAGES, Sources


class WatchedServer(SiteServer):
    """Builds once, so that every engine meets the same files."""

    def refresh(self):
        if not self.files:
            super().refresh()
            self.files["watch.js"] = Path(__file__).with_name("watch.js").read_bytes()
            for name in PAGES:
                self.files[name] = self.files[name].replace(b"<script>", b'<script src="watch.js"></script><script>', 1)


@contextmanager
def serving():
    with WatchedServer(0, Sources.ours()) as server:
        server.refresh()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
