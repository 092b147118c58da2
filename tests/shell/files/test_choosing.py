"""Choosing a file from the menu: the browser, the preview, and the wait for a slow file."""

import re
import threading

import pytest
from openpyxl import Workbook

from arcade.catalog import find
from arcade.engine.keys import Paste
from arcade.games.quiz import rules
from arcade.kit.errors import BadInput
from arcade.kit.job import Cancelled, tracked
from arcade.shell.session import Slot
from tests.drivers.headless import text_of
from tests.tables.reading import INPUTS

WORDS = "word,reading,meaning\n猫,ねこ,cat\n犬,いぬ,dog\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "lessons").mkdir()
    (folder / "japanese.csv").write_text(WORDS, "utf-8")
    monkeypatch.chdir(folder)
    return folder


def browse(play, game="Quiz", **screen):
    player = play(**screen)
    player.choose(game)
    player.press("f")
    return player


def preview(play, path, game="Quiz", **screen):
    player = browse(play, game, **screen)
    player.press(Paste(str(path)), "enter")
    return player


def pairs(player):
    return {card.question: card.answers[0] for card in player.state.cards}


def test_columns_are_picked_by_name_and_each_file_remembers_its_own(play, folder):
    (folder / "other.csv").write_text("sun,Sonne,soleil\nmoon,Mond,lune\n")
    player = preview(play, "jap")
    assert "2 questions read." in player.text and re.search("猫 +ねこ +cat", player.text)
    player.press("down", "right")
    assert "◂ meaning ▸" in player.text
    player.press("enter")
    assert pairs(player) == {"猫": "cat", "犬": "dog"}
    assert ("reading", "ねこ") in [extra for card in player.state.cards for extra in card.extras]

    player = preview(play, "other")
    player.press("enter")
    assert pairs(player) == {"sun": "Sonne", "moon": "Mond"}
    player = browse(play)
    assert player.text.index("other.csv") < player.text.index("japanese.csv")
    player.press("down", "enter", "enter")
    assert pairs(player) == {"猫": "cat", "犬": "dog"}


def test_flags_are_remembered_with_their_file_and_a_bare_command_keeps_them(terminal, play):
    for flags in (["--columns", "3,1"], []):
        with terminal("quiz", "japanese.csv", *flags) as game:
            game.wait_for("Question 1 of 2")
    player = browse(play)
    player.choose("No file")
    player.press("enter", "f", "enter", "enter")
    assert pairs(player) == {"cat": "猫", "dog": "犬"}


def test_tab_completes_a_path_and_left_goes_up(play, folder):
    (folder / "week one").mkdir()
    for name in ("verbs 1.txt", "verbs 2.txt", ".hidden"):
        (folder / "week one" / name).write_text("go,gehen\n")
    player = browse(play)
    player.press("w", "tab")
    assert "verbs 2.txt" in player.text and ".hidden" not in player.text
    player.press("v", "tab")
    assert player.stage.top.field.text == "verbs "
    player.press("2", "tab")
    assert player.stage.top.field.text == "verbs 2.txt"
    player.press("ctrl-u", "left")
    assert "▸ week one" in player.text
    player.press(Paste(f"'{folder / 'week one' / 'verbs 1.txt'}' "), "enter")
    assert "1 question read." in player.text


def test_a_path_that_leads_nowhere_says_so(play):
    player = preview(play, "nowhere/at all")
    assert "This folder cannot be opened" in player.text and "no such file here" in player.text


def test_the_options_screen_browses_and_can_clear_the_file(play):
    player = play()
    player.choose("Quiz")
    player.press("o")
    player.choose("File")
    player.press("enter", "enter", "enter")
    assert "japanese.csv" in player.text and not player.game
    player.press("enter")
    player.choose("No file")
    player.press("enter", "p")
    assert "file" not in player.run.variant


@pytest.mark.parametrize("game", ["Quiz", "Hangman"])
def test_an_encoding_in_doubt_shows_a_word_both_ways_and_the_arrows_give_the_other(play, game):
    player = preview(play, INPUTS / "turkish_cp1254.csv", game)
    assert "ışık" in player.text and "ýþýk" in player.text
    player.press("right")
    assert "yağmur" in player.text and "◂ Turkish (cp1254) ▸" in player.text
    player.press("enter")
    assert "encoding=cp1254" in player.run.variant


def test_a_doubt_shows_the_likelier_reading_and_the_arrows_give_the_other(play, folder):
    (folder / "battles.csv").write_text("Battle,Fought\nHastings,1066\nWaterloo,1815\nSomme,1916\n")
    player = preview(play, "battles")
    assert "may be" in player.text and "3 questions read" in player.text
    player.press("right", "enter")
    assert pairs(player)["Battle"] == "Fought"


def test_the_arrows_reach_every_separator_from_a_guessed_one(play):
    player = preview(play, INPUTS / "alternating_lines.txt")
    assert "◂ line ▸" in player.text and "3 questions read" in player.text
    player.press("right")
    assert "◂ tab ▸" in player.text


def test_a_separator_that_is_not_offered_is_typed(play, folder):
    (folder / "odd.txt").write_text("big dog/großer Hund\nred cat/rote Katze\n", "utf-8")
    player = preview(play, "odd")
    player.press("/", "enter")
    assert pairs(player) == {"big dog": "großer Hund", "red cat": "rote Katze"}


def test_a_word_game_picks_a_sheet_and_a_column(play, folder):
    book = Workbook()
    for row in (["apple", "Apfel"], ["pear", "Birne"]):
        book.active.append(row)
    animals = book.create_sheet("Animals")
    for row in (["English", "German"], ["horse", "Pferd"]):
        animals.append(row)
    book.save(folder / "book.xlsx")
    player = preview(play, "book", "Hangman")
    player.press("down", "right", "up", "right", "enter")
    assert [each.word for each in player.state.rounds] == ["pferd"]


def test_a_file_that_has_become_doubtful_opens_its_preview(play, folder):
    player = preview(play, "japanese")
    player.press("enter")
    player.quit()
    (folder / "japanese.csv").write_text("a,b;c\nd,e;f\n")
    player = play()
    player.choose("Quiz")
    player.store.saves.delete(player.store.saves.all()[0].run)
    player.press("enter")
    assert "Either comma or semicolon" in player.text


@pytest.mark.parametrize("game", ["Quiz", "Hangman"])
def test_no_screen_names_a_flag_and_every_sample_fits(play, folder, game):
    (folder / "empty.txt").write_text("")
    (folder / "short.txt").write_text("a,\nb,\n")
    (folder / "wide.csv").write_text(
        "\n".join(",".join(["長い" * 30 + c] * 40) for c in "abc"), "utf-8"
    )
    player = browse(play, game, unicode=False, colours=0)
    for path in [*INPUTS.iterdir(), *folder.iterdir()]:
        player.press("ctrl-u", Paste(str(path)), "enter")
        for key in ("left", "down", "right", "down", "right"):
            assert not re.search("--[a-z]{3}", player.text), player.text
            player.press(key)
        while "choose a file" not in player.text:
            player.press("esc")


@pytest.fixture
def slow_file(monkeypatch):
    """Reading stops at a third, until it is set; then it meets `problem`, if there is one."""
    file = threading.Event()
    file.reached, file.problem, read = threading.Event(), None, rules.own_deck

    def slowly(options):
        for row in tracked(range(1536), "Reading rows", 1536):
            if row == 512:
                file.reached.set()
                file.wait()
        if file.problem:
            raise file.problem
        return read(options)

    monkeypatch.setattr(rules, "own_deck", slowly)
    yield file
    file.set()


def start_slowly(play, slow_file, how):
    player = play()
    entry = find("quiz")
    how(player.launcher)(Slot(entry, entry.about().options({"file": "japanese.csv"})))
    slow_file.reached.wait()
    return player


def test_a_slow_file_shows_progress_and_esc_cancels_it(play, slow_file):
    player = start_slowly(play, slow_file, lambda host: host.launch)
    job = player.stage.work.job_of(player.stage.top)
    assert "512 of 1,536" in text_of(player.stage.render(player.size, True, 256))
    player.press("esc")
    slow_file.set()
    with pytest.raises(Cancelled):
        job.result()
    assert len(player.stage.scenes) == 1 and not player.store.saves.all()


def test_a_slow_file_from_the_command_line_is_still_refused_with_its_line(play, slow_file):
    player = start_slowly(play, slow_file, lambda host: host.open)
    slow_file.problem = BadInput("it is torn.")
    slow_file.set()
    with pytest.raises(BadInput, match="torn"):
        player.look()
