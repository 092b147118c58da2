"""A player's own picture: from --picture, and from a level's file."""

import random
from pathlib import Path

import pytest
from PIL import Image

from arcade.engine.themes import THEMES, resolve
from arcade.games.xonix.options import XonixOptions
from arcade.games.xonix.progress import PICTURES
from arcade.games.xonix.rules import level_file
from arcade.games.xonix.rules.state import Phase
from arcade.games.xonix.view.looks import ROLES
from arcade.games.xonix.view.pictures import painting, picture_of
from arcade.kit.errors import BadInput
from tests.drivers.headless import cells_of
from tests.games.xonix.fields import arrange

pytestmark = pytest.mark.library("pillow")

RED, BLUE, GREEN, GREY = 196, 21, 46, 244
LEVEL = "picture: {}\n#####@####\n#........#\n#..o.....#\n#........#\n##########\n"


@pytest.fixture
def saved(tmp_path):
    def save(name, image, **more):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        image.save(path, **more)
        return str(path)

    return save


def plain(colour, size=(40, 20)):
    return Image.new("RGB", size, colour)


def corners(path):
    rows, paints = picture_of(path, 80, 44)
    return [resolve(paints[rows[y][x]].role, "dark", 256).ink for y in (0, -1) for x in (0, -1)]


def border(player):
    """The colour at the left edge of the field."""
    return resolve(cells_of(player.look())[10][0][1], "dark", 256).ground


def test_a_photo_is_turned_as_its_exif_says(saved):
    image, exif = plain("blue", (400, 400)), Image.Exif()
    image.paste("red", (0, 0, 200, 400))
    assert corners(saved("flat.jpg", image)) == [RED, BLUE, RED, BLUE]
    exif[0x0112] = 6
    for name in ("turned.jpg", "turned.png"):
        assert corners(saved(name, image, exif=exif)) == [RED, RED, BLUE, BLUE]


def test_it_is_cropped_and_not_squeezed(saved):
    image = plain("red", (3000, 100))
    image.paste("blue", (1400, 0, 1600, 100))
    assert corners(saved("strip.png", image)) == [BLUE] * 4


@pytest.mark.parametrize(
    ("image", "more", "colour"),
    [
        (Image.new("RGBA", (9, 9), (255, 0, 0, 0)), {}, GREY),
        (Image.new("LA", (9, 9), (255, 0)), {}, GREY),
        (plain("red").convert("P"), {"transparency": plain("red").convert("P").tobytes()[0]}, GREY),
        (Image.new("I;16", (9, 9), 0x8080), {}, GREY),
        (plain("red").convert("CMYK"), {"format": "JPEG"}, RED),
        (Image.new("1", (1, 1), 1), {}, 231),
    ],
)
def test_every_kind_of_pixel_is_understood(saved, image, more, colour):
    assert corners(saved("kind.png", image, **more)) == [colour] * 4


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("colours", [256, 8])
def test_even_noise_leaves_the_shore_its_colour_and_the_game_its_pairs(saved, theme, colours):
    noise = Image.frombytes("RGB", (80, 44), random.Random(1).randbytes(3 * 80 * 44))
    rows, paints = picture_of(saved("noise.png", noise), 80, 44)
    inks = {resolve(paint.role, theme, colours).ink for paint in paints.values()}
    assert resolve(ROLES["shore"], theme, colours).ink not in inks
    assert len(set(zip(b"".join(rows[::2]), b"".join(rows[1::2]), strict=True))) <= 112 + 24


def test_with_a_folder_each_level_takes_the_next(play, saved):
    saved("album/B.JPG", plain("blue"))
    album = Path(saved("album/a.png", plain("red"))).parent
    (album / "notes.txt").write_text("no picture")
    player, seen = play("xonix", "--picture", album), []
    for _ in range(3):
        seen.append(border(player))
        arrange(player, phase=Phase.CLEARED)
        player.press("enter")
    assert (seen, player.run.variant) == ([RED, BLUE, RED], "standard")


def test_a_save_keeps_its_picture_and_does_without_one_that_has_gone(play, saved):
    path = saved("mine.png", plain("lime"))
    player = play("xonix", "--picture", path)
    player.press("left")
    run = player.run.id
    player.stage.quit()
    resumed = play()
    resumed.press("enter")
    assert border(resumed) == GREEN
    resumed.stage.quit()
    Path(path).unlink()
    without = play()
    without.press("enter")
    assert without.run.id == run
    assert picture_of(path, 80, 44, spare="whale") == painting("whale", 80, 44)
    assert picture_of("C:\\from\\another\\system.png", 80, 40) == painting(PICTURES[0])


def test_a_level_takes_a_picture_from_its_own_folder(play, saved, tmp_path):
    path = saved("art/Mine.png", plain("lime"))
    (level := tmp_path / "level.txt").write_text(LEVEL.format("art/Mine.png"))
    player = play("xonix", "--level", level)
    assert player.state.plan.picture == path
    arrange(player, phase=Phase.WON)
    assert border(player) == GREEN
    Path(path).unlink()
    with pytest.raises(BadInput, match=r"level.txt line 1, column 10: there is no file Mine.png"):
        level_file.read_file(str(level))


def test_what_is_no_picture_is_refused_in_words(saved, tmp_path):
    whole = Path(saved("whole.png", Image.effect_noise((99, 99), 50))).read_bytes()
    (tmp_path / "cut.png").write_bytes(whole[:999])
    (tmp_path / "words.jpg").write_text("words")
    (tmp_path / "empty").mkdir()
    saved("moving.gif", plain("red"))
    saved("huge.png", Image.new("1", (8001, 8000)))
    faults = dict.fromkeys(["cut.png", "words.jpg", "moving.gif"], "is no picture, or is damaged")
    faults |= {"empty": "has no picture", "huge.png": "over 64 megapixels", "no.png": "no file"}
    for name, words in faults.items():
        with pytest.raises(BadInput, match=words):
            XonixOptions.from_flags({"picture": str(tmp_path / name)})
    with pytest.raises(BadInput, match="--picture works only in classic and arcade"):
        XonixOptions.from_flags({"picture": str(tmp_path / "whole.png"), "level": "3"})


def test_the_options_screen_browses_for_one(play, saved, tmp_path, monkeypatch):
    path = saved("cat.png", plain("red"))
    monkeypatch.chdir(tmp_path)
    player = play()
    player.press("o")
    player.choose("Picture")
    player.press("f", *"cat", "enter", "p")
    assert player.game.game.options.picture == path
