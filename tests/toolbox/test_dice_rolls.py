import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput
from arcade.toolbox.dice.rolls import MOST_DICE, MOST_SIDES, Group, parse, roll, spelled


@st.composite
def groups(draw):
    dice = draw(st.integers(1, 40))
    keep = draw(st.integers(1, dice))
    lowest = keep < dice and draw(st.booleans())
    sides, modifier = draw(st.integers(1, MOST_SIDES)), draw(st.integers(-999, 999))
    return Group(dice, sides, keep, lowest, modifier, draw(st.sampled_from([1, -1])))


several = st.lists(groups(), min_size=1, max_size=4).map(tuple)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("3d8", "3d8"),
        ("d6", "1d6"),
        ("20", "1d20"),
        ("d%", "1d100"),
        ("2D6+3", "2d6+3"),
        (" 2d6  -  3 ", "2d6-3"),
        ("2d6+3-1", "2d6+2"),
        ("4D6KH3", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("4d6kl4", "4d6"),
        ("2d18 1d37 1d3", "2d18 1d37 1d3"),
        ("d20+2d4+1", "1d20 2d4+1"),
        ("2d6 3", "2d6 1d3"),
        ("9+2d6", "2d6+9"),
        ("2d6 20 + d4", "2d6 1d4+20"),
        ("d6+9+d4", "1d6+9 1d4"),
        ("1+2-d4+3", "-1d4+6"),
        ("1d20-1d4", "1d20 -1d4"),
        ("4d6dl1", "4d6kh3"),
        ("4d6DH1", "4d6kl3"),
        ("4d6dl", "4d6kh3"),
        ("4d6dh0", "4d6"),
        ("10000d1000000", "10000d1000000"),
    ],
)
def test_what_the_notation_means(text, meaning):
    assert spelled(parse(text)) == meaning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no dice"),
        ("0d6", "no dice"),
        ("2d0", "sides"),
        ("0", "sides"),
        ("d1000001", "sides"),
        ("10001d6", "too many dice"),
        ("5000d6 5001d4", "too many dice"),
        ("4d6kh5", "keeps too many"),
        ("4d6kh0", "keeps no"),
        ("4d6dl4", "keeps no"),
        ("20+3", '"20.3" has no dice'),
        ("d20+2d6+banana", '^"banana" is not dice'),
        ("d20 4d6x3+1", '^"x3" after "4d6" is not dice'),
        ("2d6-", '"-" has nothing'),
        ("d6+1000001", "too much"),
        pytest.param("9" * 5000 + "d6", "too large", id="5000 digits"),
        *(
            (text, "not dice")
            for text in [
                "banana",
                "d",
                "3d",
                "2d6+",
                "2d6++d4",
                "1.5d6",
                "٣d6",
                "²",
            ]
        ),
        ("4d6\N{KELVIN SIGN}h3", "not dice"),
    ],
)
def test_bad_notation_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse(text)


@given(several, st.sampled_from([str.lower, str.upper]), st.sampled_from([" ", "+", " + ", "\t"]))
def test_dice_are_read_as_they_are_spelled(dice, case, between):
    assert parse(case(between.join(map(str, dice)).replace(f"{between}-", " -"))) == dice


@given(
    st.text()
    | st.text("0123456789dkhl%+- ")
    | st.from_regex(r"\d{0,5}d\d{1,7}(k\d)?", fullmatch=True)
)
def test_any_text_is_dice_within_the_limits_or_one_clean_line(text):
    try:
        dice = parse(text)
    except BadInput as problem:
        assert str(problem).isprintable()
    else:
        assert sum(group.dice for group in dice) <= MOST_DICE
        assert all(1 <= g.keep <= g.dice and 1 <= g.sides <= MOST_SIDES for g in dice)


@given(groups(), st.integers(0, 10**9))
def test_a_roll_keeps_its_best_dice(group, seed):
    (rolled,) = roll((group,), Chance(seed))
    faces = sorted((die.face for die in rolled.dice), reverse=not group.lowest)
    assert len(faces) == group.dice and all(1 <= face <= group.sides for face in faces)
    assert sum(die.kept for die in rolled.dice) == group.keep
    assert rolled.total == group.sign * sum(faces[: group.keep]) + group.modifier


def test_every_face_is_as_likely():
    (rolled,) = roll(parse("6000d6"), Chance(1))
    faces = [die.face for die in rolled.dice]
    chi_squared = sum((faces.count(face) - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_squared < 20.5  # One fair run in a thousand is worse.
