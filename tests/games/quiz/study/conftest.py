from types import SimpleNamespace

import pytest

from arcade.play import due

A_MONDAY = 740_000 - 740_000 % 7 + 1


@pytest.fixture
def clock(monkeypatch):
    """`clock.day += 1` is a night's sleep."""
    clock = SimpleNamespace(day=A_MONDAY)
    monkeypatch.setattr(due, "today", lambda: clock.day)
    return clock


@pytest.fixture
def deck(tmp_path):
    """`deck(3)` writes a file of three words; `deck(text)` one with that text."""

    def write(cards, name="words.tsv"):
        if isinstance(cards, int):
            cards = "".join(f"word {n}\tWort {n}\n" for n in range(cards))
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(cards, encoding="utf-8")
        return path

    return write
