import pytest

from arcade.games.xonix.rules.enemies import Kind


@pytest.fixture(autouse=True)
def sleepers(monkeypatch):
    """An enemy in the mood "asleep" stays where a test has put it."""
    pace = Kind.pace
    monkeypatch.setattr(
        Kind, "pace", lambda kind, mood, usual: (mood != "asleep") * pace(kind, mood, usual)
    )
