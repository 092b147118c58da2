"""Stories of two homes, A and B, and what a restore leaves in each."""

import json
import shutil
from dataclasses import replace

import pytest

from arcade.cli.main import main
from arcade.games.xonix.progress import Standing
from arcade.play import snapshot as snapshots
from arcade.shell.saving import replayed_game
from arcade.store.file.backup import restore
from arcade.store.replays import LATEST
from arcade.store.runs import CLOCK_MOVES, reach_of
from tests.drivers.headless import Player
from tests.drivers.progress import cards, open_level, standings, win_level
from tests.drivers.storage import change, locked, opened, replay_runs, result, saved, snapshot
from tests.store.make_sample import SAMPLES

BOXES = "mlabcdefghijk"
DRAW = "space"


class Home:
    def __init__(self, folder, monkeypatch, capsys):
        self.folder, self.players = folder, []
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def play(self, *words):
        self.players.append(Player(self.folder, *words))
        return self.players[-1]

    def command(self, *words):
        self._monkeypatch.setenv("ARCADE_HOME", str(self.folder))
        assert main([*map(str, words)]) == 0
        return self._capsys.readouterr().out

    def backup(self):
        self.command("backup", file := self.folder.with_suffix(".db"))
        return file

    def restore(self, other):
        return self.command("restore", other.backup() if isinstance(other, Home) else other)

    def scores(self):
        return [(row["score"], row["mark"]) for row in json.loads(self.command("scores", "--json"))]

    def names(self):
        return [player.name for player in self.play().store.players.all()]

    def of(self, name):
        """The store, with this player playing."""
        store = self.play().store
        store.players.switch(store.players.find(name))
        return store


@pytest.fixture
def homes(tmp_path, monkeypatch, capsys, clock):
    both = [Home(tmp_path / name, monkeypatch, capsys) for name in "AB"]
    yield both
    for player in (player for home in both for player in home.players):
        player.store.close()


def fill(player, boxes):
    """Of Yahtzee. Returns the score."""
    game = player.game.game
    for box in boxes:
        player.press("r", box)
    return game.outcome().score


def rename(home, name):
    players = home.play().store.players
    players.rename(players.current, name)


@pytest.mark.parametrize("days", [0, -400])
def test_a_copy_that_was_only_looked_at_winds_no_game_back(homes, clock, days):
    a, b = homes
    a.play("klondike", "--seed", 1).press(DRAW)
    b.restore(a)
    clock.day += days
    b.play("klondike", "--seed", 1).press(*[DRAW] * 20)
    clock.day -= days
    (looking := a.play("klondike", "--seed", 1)).press("right")
    looking.quit()
    assert "here already" in b.restore(a)
    assert a.restore(b) == "Restored 1 saved game.\n"
    for home in homes:
        player = home.play("klondike", "--seed", 1)
        assert (len(player.record.moves), len(player.store.saves.all())) == (21, 1)


@pytest.mark.parametrize(
    ("words", "key"), [(["xonix"], "right"), (["unscramble", "--clock"], "space")]
)
def test_time_passing_in_an_old_copy_does_not_part_it(homes, words, key):
    a, b = homes
    (first := a.play(*words)).tap(key, 1.2)
    first.quit()
    b.restore(a)
    for home, keys, seconds in ((a, [], 6), (b, ["left" if key == "right" else key], 1)):
        player = home.play(*words)
        player.press("enter")
        player.press(*keys)
        player.wait(seconds)
        assert type(player.record.moves[-1]).__name__ in CLOCK_MOVES
        player.quit()
    assert "here already" in b.restore(a)


def test_copies_that_have_parted_are_both_kept_and_the_first_to_end_ranks(homes, clock):
    a, b = homes
    fill(a.play("yahtzee"), BOXES[:3])
    b.restore(a)
    first = fill(a.play("yahtzee"), BOXES[3:])
    b.play("yahtzee").press("r", "1", "r")
    assert b.restore(a) == "Restored 1 score and 1 replay.\n"
    clock.day -= 30
    (player := b.play("yahtzee")).press(BOXES[-1])
    second = fill(player, BOXES[3:-1])
    a.restore(b)
    for home in homes:
        assert home.scores() == [(first, ""), (second, "replay")]
        store = home.play().store
        for each in store.scores.all("yahtzee", "standard"):
            assert replayed_game(store.replays.get(each.run)).outcome().score == each.score


def test_an_ending_takes_the_place_of_its_earlier_state_and_says_so(homes):
    a, b = homes
    fill(a.play("yahtzee"), BOXES[:3])
    b.restore(a)
    waiting = b.play("yahtzee")
    fill(a.play("yahtzee"), BOXES[3:])
    assert "1 saved game here had been played to the end there." in b.restore(a)
    waiting.press("r")
    assert "Ended in another terminal" in waiting.text and not waiting.store.saves.all()


def test_the_same_save_given_up_in_both_homes_is_one_score(homes, clock):
    a, b = homes
    score = fill(a.play("yahtzee"), "m")
    b.restore(a)
    for home in homes:
        clock.day += 1
        home.play("yahtzee", "--new")
    assert "1 score here gave way to an earlier finish there." in b.restore(a)
    assert a.command("scores", "--json") == b.command("scores", "--json")
    assert b.scores() == [(score, "")]


def test_a_withdrawn_score_comes_back_from_a_backup_without_a_rank(homes):
    a, _ = homes
    early = fill(player := a.play("yahtzee"), "m")
    a.play("yahtzee", "--new")
    file = a.backup()
    player.press("r", "enter")
    final = fill(player, BOXES[1:])
    a.restore(file)
    assert a.scores() == [(final, ""), (early, "replay")]


def test_answers_from_both_homes_count_and_restore_says_so(homes, deck, clock):
    a, b = homes
    a.play("quiz", path := deck(1), "--study").press("k")
    b.restore(a)
    for home in homes:
        clock.day += 100
        home.play("quiz", path, "--study").press(*"Wort 0", "enter")
    assert b.restore(a) == a.restore(b) == "Restored 1 progress record.\n"
    assert cards(a.play().store) == cards(b.play().store)
    assert [card.answers for card in cards(b.play().store).values()] == [3]


def test_stars_and_best_times_unite(homes):
    a, b = homes
    win_level(a.play(), 1, 20.5)
    win_level(b.play(), 1, 19, crashes=1)
    b.restore(a)
    assert standings(b.play().store) == {1: Standing(True, True, True, 190)}


def test_finishing_an_older_save_takes_no_star_away(homes):
    a, b = homes
    open_level(slow := b.play(), 1)
    win_level(a.play(), 1, 20.5)
    b.restore(a)
    win_level(slow, 1, 52.4)
    assert standings(b.play().store) == {1: Standing(True, True, True, 205)}


def test_a_level_that_either_home_has_skipped_stays_open(homes):
    a, b = homes
    a.play("xonix", "--mode", "campaign").press("x")
    win_level(b.play(), 1, 20)
    b.play("xonix", "--mode", "campaign").press("x")
    a.restore(b)
    assert "3. " in a.play("xonix", "--mode", "campaign").text


def test_a_renamed_student_is_one_player_and_their_old_name_brings_no_cards(homes, deck):
    a, b = homes
    rename(a, "Ann")
    a.play("quiz", deck(2), "--study").press("k")
    b.restore(file := a.backup())
    rename(a, "Bea")
    a.restore(file)
    assert a.names() == ["Bea"]
    a.play().store.players.add("Ann")
    a.restore(file)
    assert (len(cards(a.of("Bea"))), cards(a.of("Ann"))) == (1, {})
    b.restore(a)
    assert b.names() == ["Ann", "Ann 2"]
    assert (len(cards(b.of("Ann"))), cards(b.of("Ann 2"))) == (1, {})


def released_home(home, *statements):
    home.folder.mkdir()
    shutil.copy(SAMPLES / "version-2-progress.db", home.folder / "arcade.db")
    for statement in statements:
        change(home.folder, statement)
    return home.folder / "arcade.db"


ONLY_STUDY = [f"DELETE FROM {t}" for t in ("results", "totals", "saves", "replays", "settings")]


def test_released_players_are_matched_by_their_progress_before_their_names(homes):
    a, b = homes
    file = released_home(a, *ONLY_STUDY)
    released_home(b, *ONLY_STUDY, "UPDATE players SET name = 'Robert' WHERE id = 'bob'")
    b.play().store.players.add("Bob")
    before = cards(b.of("Robert"))
    b.restore(file)
    assert b.names() == ["Ada", "Robert", "Bob"]
    assert (cards(b.of("Robert")), cards(b.of("Bob"))) == (before, {})


def test_a_released_id_proves_nothing(homes):
    a, b = homes
    strangers = "UPDATE memory SET changed_at = 1", "UPDATE players SET name = name || 'by'"
    released_home(b, *ONLY_STUDY, "DELETE FROM first_tries", *strangers)
    b.restore(released_home(a))
    assert b.names() == ["Adaby", "Bobby", "Ada", "Bob"]


def test_of_two_released_starts_a_card_takes_the_longer_and_stars_unite(homes):
    a, b = homes
    card, level = "key = 'card/dog' || char(9) || 'Hund'", "key = 'campaign:three-bays'"
    longer = f"UPDATE memory SET value = json_set(value, '$[3]', 7) WHERE {card}"
    quicker = """UPDATE memory SET value = '{"cleared": true, "tenths": 99}' WHERE """ + level
    released_home(a, longer)
    released_home(b, quicker)
    b.restore(a), a.restore(b)
    for home in homes:
        assert cards(home.of("Bob"))["dog\tHund"].answers == 7
        assert standings(home.of("Bob")) == {2: Standing(True, True, True, 99)}


@pytest.mark.parametrize("keys", [[], ["r"]], ids=["untouched", "no points"])
def test_a_game_that_was_given_up_stays_so_when_its_replay_has_gone(homes, keys):
    a, b = homes
    (player := a.play("yahtzee")).press(*keys)
    b.restore(file := a.backup())
    player.game.give_up()
    change(a.folder, "DELETE FROM replays")
    a.restore(file), b.restore(a)
    assert a.play().store.saves.all() == b.play().store.saves.all() == []


def test_one_daily_played_in_both_homes_ranks_once(homes):
    a, b = homes
    scores = []
    for home, boxes in ((b, BOXES[:1]), (a, BOXES[:5])):
        scores.append(fill(player := home.play("yahtzee", "--daily"), boxes))
        player.game.give_up()
    assert "1 score here gave way" in a.restore(b)
    b.restore(a)
    assert a.scores() == b.scores() == [(scores[0], ""), (scores[1], "replay")]


def test_a_daily_that_a_released_restore_ranked_twice_ranks_once(homes):
    a, _ = homes
    columns = "game, variant, name, 999, '2030-01-01T00:00:00+00:00', seed, daily, mark, '', player"
    again = f"SELECT NULL, 'again', {columns}, 0, '{{}}' FROM results WHERE game = 'yahtzee'"
    released_home(a, f"INSERT INTO results {again} AND daily != ''")
    assert (999, "replay") in a.scores()


def test_moves_made_in_two_terminals_under_a_lock_are_all_kept(home):
    with opened(home, print) as one, opened(home, print) as other:
        one.saves.put(saved("run"), snapshot("Roll"))
        with locked(home):
            one.saves.put(saved("run"), left := snapshot("Roll", "Left"))
            other.saves.claim("run")
            other.saves.put(saved("run"), right := snapshot("Roll", "Right"))
        assert one.database.flush() and other.database.flush()
        assert {one.saves.snapshot(each.run) for each in one.saves.all()} == {left, right}


def test_time_passing_in_the_older_terminal_takes_no_game_from_the_newer(play):
    (older := play("xonix")).tap("right", 2.5)
    older.wait(1)
    newer = play("xonix")
    older.wait(3)
    assert "Open in another terminal" in older.text
    newer.press("enter", "left")
    assert newer.game and len(newer.store.saves.all()) == 1


def test_a_damaged_save_takes_no_sound_ones_place(homes):
    a, b = homes
    fill(a.play("yahtzee"), "m")
    b.restore(a)
    fill(a.play("yahtzee"), "l")
    change(a.folder, "UPDATE saves SET checksum = checksum + 1")
    b.restore(a)
    store = b.play().store
    assert sorted(bool(store.saves.snapshot(each.run)) for each in store.saves.all()) == [0, 1]


def test_a_record_keeps_its_trace_when_a_migration_changes_its_states(play):
    (player := play("yahtzee")).press("r")
    rules, text = player.record.rules, player.store.saves.snapshot(player.run.id)
    later = replace(rules, migrations=[*rules.migrations, lambda state: state | {"seed": 5}])
    assert reach_of(snapshots.write(*snapshots.read(later, text))) == reach_of(text)


def test_with_the_clock_set_back_the_newest_is_still_the_newest(home, clock):
    with opened(home) as store:
        for name in ("Ada", "Bob"):
            clock.day -= 1
            store.players.switch(store.players.add(name), remember=True)
        for n in range(LATEST + 1):
            clock.day -= 1
            store.scores.record(result(f"run {n}", 0), {}, b"moves")
            store.saves.put(saved(f"save {n}"), "{}")
        newest = store.replays.latest(), store.saves.all()[0].run, store.players.last_chosen().name
    assert newest == (f"run {LATEST}", f"save {LATEST}", "Bob")
    assert replay_runs(home, "xonix") == {f"run {n + 1}" for n in range(LATEST)}


def test_a_damaged_letter_in_a_backup_costs_no_score(tmp_path):
    with opened(tmp_path / "old") as store:
        for run in "abc":
            store.scores.record(result(run, reached=f"level {run}"), {})
    damage = "UPDATE results SET reached = CAST(x'6cff' AS TEXT) WHERE run = 'b'"
    change(tmp_path / "old", damage)
    with opened(tmp_path / "new") as store:
        assert restore(store.database, tmp_path / "old/arcade.db").added.scores == 3
        reached = [store.scores.find(run).reached for run in "abc"]
    assert reached == ["level a", "l\ufffd", "level c"]
