import pytest

from game.dozen import duel_odds, position


@pytest.fixture
def table_file(monkeypatch, tmp_path):
    """Where every Duel table is looked for during a test. Nothing is there until the test writes it."""
    path = tmp_path / "duel.bin"
    monkeypatch.setattr(duel_odds, "table_file", lambda size: path)
    duel_odds._rows.cache_clear()
    position._answers.cache_clear()
    yield path
    duel_odds._rows.cache_clear()
