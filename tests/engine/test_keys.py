import pytest

from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.keys import direction_for
from arcade.engine.scene import Scene
from tests.drivers.openings import SEEDED


@pytest.mark.parametrize(
    ("key", "taken", "extra", "direction"),
    [
        ("a", "", "", "left"),
        ("a", "s", "", None),
        ("k", "s", "", "up"),
        ("k", "h", "", None),
        ("z", "", "zqsd", "up"),
        ("a", "", ",aoe", "left"),
        ("z", "q", "zqsd", None),
    ],
)
def test_a_set_of_letters_steers_only_if_all_are_free(key, taken, extra, direction):
    assert direction_for(key, list(taken), extra) == direction


@pytest.mark.parametrize(
    ("name", "ours", "theirs"),
    [
        ("yahtzee", "rmrar", "кьКфк"),
        ("yahtzee", "rmrar", "ρμΡαρ"),
        ("yahtzee", "r12345", "r&é\"'("),
        ("xonix", "sd", "ыв"),
        ("xonix", "sd", "σδ"),
    ],
)
def test_the_key_in_the_same_place_is_the_same_command(play, name, ours, theirs):
    american = play(name, *SEEDED)
    american.type(ours)
    other = play(name, *SEEDED, "--new")
    other.type(theirs)
    assert other.record.moves == american.record.moves
    assert len(other.record.moves) == len(theirs)


class DropAnywhere(Scene):
    def render(self, screen):
        screen.on_drop(0, 0, screen.width, screen.height, self.close)


def test_the_click_that_closes_a_dialog_drops_nothing_under_it(play):
    player = play()
    player.stage.push(below := DropAnywhere())
    player.stage.push(Dialog("Paused", [Answer("Resume")]))
    row = next(y for y, line in enumerate(player.text.split("\n")) if "Resume" in line)
    player.drag((40, row), (40, row))
    assert player.stage.top is below
    player.drag((1, 1), (9, 9))
    assert below not in player.stage.scenes


@pytest.mark.parametrize("name", ["hangman", "unscramble"])
def test_where_letters_are_text_they_stand_for_no_other(play, name):
    player = play(name, *SEEDED)
    before = player.state
    player.type("йцукенгшщзфывапролдячсмить")
    assert player.state == before


def test_a_greek_keyboard_can_quit(play):
    player = play("yahtzee")
    player.press("esc", ";")
    assert not player.stage.scenes
