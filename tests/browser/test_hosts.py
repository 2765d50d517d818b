"""The built site on stock static hosts."""

import pytest

from game.site.folder import write
from tests.browser import hosts
from tests.browser.moves import saved_for_offline
from tests.browser.playing import roll


@pytest.mark.parametrize("server", [hosts.python_http_server, hosts.nginx])
def test_a_stock_host_serves_a_working_game_in_a_folder(server, built, tmp_path, new_page, ready, watch):
    """The root of a host is where every other test finds the site."""
    if server is hosts.nginx and not hosts.find_nginx():
        pytest.skip("nginx is not installed")
    write(built, tmp_path / "www/blog/my games")
    with server(tmp_path / "www", tmp_path) as url:
        watch.allow_origin(url)
        page = new_page(service_workers="allow")
        page.goto(f"{url}blog/my%20games/#/plink")
        assert 2 <= roll(ready(page)) <= 12
        saved_for_offline(page)
