"""Writes a sample of today's format: `python -m tests.store.make_sample version-2`.

One player has settings, and for every game one finished run and one in progress. A second has a
score and a save, and has studied, drilled and won stars. Beside it goes what they would find in it.
"""

import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from arcade.catalog import GAMES
from arcade.families.drills.rules import SCORES, TRIES
from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.study.course import count_due, read_course
from arcade.games.xonix.progress import CampaignProgress
from arcade.shell.saving import replayed_game
from tests.drivers.clock import Clock
from tests.drivers.contract import random_event
from tests.drivers.headless import Player
from tests.drivers.progress import cards, standings, win_level
from tests.drivers.storage import remembered

SAMPLES = Path(__file__).with_name("samples")
DECK = "/tmp/sample-deck.tsv"
SETTINGS = {"name": "Ada", "theme": "light", "bell": True, "options.xonix": {"speed": "7"}}


def play_a_little(player, rng):
    if player.run.game == "yahtzee":
        player.press("r", "m")
    for _ in range(24):
        if player.stage.top is player.game:
            usual = "r" if player.run.game == "yahtzee" else "enter"
            event = random_event(player, rng)
            player.press(event if rng.random() < 0.7 and event != "x" else usual)
            player.tick(6)


def contents(home):
    """Scores, settings, and where each saved game stands once it is resumed."""
    player = Player(home)
    store, games = player.store, {}
    settings = {name: store.settings.get(name, type(value)()) for name, value in SETTINGS.items()}
    for saved in store.saves.all():
        player.launcher.resume(saved)
        outcome = player.outcome()
        games[f"{saved.game} {saved.slot}"] = [player.game.game.summary(), outcome.score]
        player.look()
        player.game.close()
    results = [
        list(result[:9])
        for entry in GAMES
        for variant in store.scores.variants(entry.name)
        for result in store.scores.all(entry.name, variant)
    ]
    found = {"results": results, "saves": games, "settings": settings}
    if player.session.is_shared:
        found["players"] = {each.name: belongings(player, each) for each in store.players.all()}
    store.close()
    return found


def belongings(player, who):
    """A player's saved games, days with a daily, memory, and how their latest replay ends."""
    player.session.switch(who)
    store = player.store
    replay = replayed_game(store.replays.get(store.replays.latest("yahtzee", who.id)))
    *_, last = replay.record.states()
    return {
        "saves": len(store.saves.all()),
        "days": sorted(store.dailies.days()),
        "memory": {} if store.memories.of("quiz").decks() else remembered(store, "quiz"),
        "replay": replay.record.rules.summary(last),
    } | achievements(store)


def achievements(store):
    """In years to come, when every card is due."""
    quiz, drills = store.memories.of("quiz"), store.memories.of("blackjack")
    if not quiz.decks():
        return {}
    with pytest.MonkeyPatch.context() as patch:
        Clock(800_000).install(patch)
        courses = [read_course(QuizOptions.of_deck(name), quiz) for name in quiz.decks()]
        return {
            "memory": {name: [*card] for name, card in cards(store).items()},
            "decks": {course.name: len(course.deck.pairs) for course in courses},
            "due": count_due(quiz).total,
            "campaign": CampaignProgress(store.memories.of("xonix")).in_words(),
            "levels": {str(n): [*standing] for n, standing in standings(store).items()},
            "drills": [drills.read(TRIES), drills.read(SCORES)],
        }


def achieve(home):
    """Answers in three decks, of which two are a file that has gone; stars; a skip; a drill."""
    (deck := Path(DECK)).write_text("dog\tHund\ncat\tKatze\n日本\tJapan\n", encoding="utf-8")
    for words in ([deck], [deck, "--reverse"], ["--topic", "elements"]):
        player = Player(home, "quiz", *words, "--study")
        player.press("k", "enter", "enter", "enter")
        player.store.close()
    deck.unlink()
    player = Player(home, "xonix", "--mode", "campaign")
    player.press("x", "enter")
    win_level(player, 2, 20.5)
    player.store.close()
    player = Player(home, "blackjack", "--drill")
    while not player.state.is_over:
        player.press("enter" if player.state.is_answered else "s")
    player.store.close()


def fill(home):
    rng = random.Random(1)
    extras = [
        ("xonix", "--mode", "arcade", "--land-enemies", "on"),
        ("yahtzee", "--players", "you,good"),
    ]
    for words in [*((entry.name,) for entry in GAMES), *extras]:
        for flags in (["--daily"], []) if len(words) == 1 else ([],):
            player = Player(home, *words, *flags)
            for name, value in SETTINGS.items():
                player.store.settings.put(name, value)
            play_a_little(player, rng)
            if flags and player.game:
                player.game.give_up()
            player.quit()
            player.store.close()
    player = Player(home)
    player.store.players.rename(player.store.players.current, "Ada")
    player.session.switch(player.store.players.add("Bob"))
    player.stage.top.refresh()
    player.choose("Yahtzee")
    player.press("enter", "r", "m")
    player.game.restart()
    player.quit()
    player.store.players.switch(player.store.players.current, remember=True)
    achieve(home)
    player.store.players.switch(player.store.players.find("Ada"), remember=True)
    player.store.close()


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        fill(home := Path(folder))
        with closing(sqlite3.connect(home / "arcade.db")) as database:
            database.execute("VACUUM INTO ?", (str(SAMPLES / f"{sys.argv[1]}.db"),))
        found = json.dumps(contents(home), indent=1, sort_keys=True)
        (SAMPLES / f"{sys.argv[1]}.json").write_text(found + "\n", encoding="utf-8")
