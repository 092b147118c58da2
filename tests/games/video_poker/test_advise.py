import json

import pytest

from arcade.cli.main import main


def test_json_has_all_32_holds_best_first(command):
    done = command("advise", "video-poker", "ah", "qs", "jd", "7h", "5c", "--json")
    moves = json.loads(done.stdout)["moves"]
    assert moves[0] == {"hold": ["qs", "jd"], "expected": 0.499229}
    assert moves[-1] == {"hold": ["ah", "qs", "jd", "7h", "5c"], "expected": 0}
    assert len(moves) == 32


def test_text_shows_each_hold_in_its_places(capsys):
    assert main(["advise", "video-poker", "JH,10d 2d", "js", "5c"]) == 0
    assert capsys.readouterr().out.split("\n")[2] == "jh -- -- js --    1.536540         100.0%"


@pytest.mark.parametrize(
    ("hand", "complaint"),
    [
        ("ah qs jd 7h zz", '"zz" is no card'),
        ("ah qs jd 7h AH", "the ace of hearts is there twice"),
        ("ah qs", "five cards, not 2"),
        ("ah qs jd 7h 5c 2c", "five cards, not 6"),
        ("", "CARD"),
    ],
)
def test_a_bad_hand_gets_one_line(capsys, hand, complaint):
    assert main(["advise", "video-poker", *hand.split()]) == 2
    out, err = capsys.readouterr()
    assert complaint in err
    assert (out, err.count("\n")) == ("", 1)
