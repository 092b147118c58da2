import json
import re
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from arcade.games.blackjack.chart import PATH, Cell, Row, cell_of, chart_of, key_of, rows_of
from arcade.games.blackjack.coach import reason, rule
from arcade.games.blackjack.hands import (
    UPCARDS,
    Action,
    House,
    Situation,
    is_soft,
    total,
)
from arcade.games.blackjack.odds import advise
from assets.blackjack import build

HOUSES = [house for family in build.families() for house in family]

# The well-known basic strategy for 4 to 8 decks, with the dealer standing on soft 17, double after
# split and late surrender. The columns are 2 to 10 and the ace.
PUBLISHED = """
hard 5-8    H  H  H  H  H  H  H  H  H  H
hard 9      H  D  D  D  D  H  H  H  H  H
hard 10     D  D  D  D  D  D  D  D  H  H
hard 11     D  D  D  D  D  D  D  D  D  H
hard 12     H  H  S  S  S  H  H  H  H  H
hard 13-14  S  S  S  S  S  H  H  H  H  H
hard 15     S  S  S  S  S  H  H  H  R  H
hard 16     S  S  S  S  S  H  H  R  R  R
hard 17-20  S  S  S  S  S  S  S  S  S  S
soft 13-14  H  H  H  D  D  H  H  H  H  H
soft 15-16  H  H  D  D  D  H  H  H  H  H
soft 17     H  D  D  D  D  H  H  H  H  H
soft 18     S  Ds Ds Ds Ds S  S  H  H  H
soft 19-20  S  S  S  S  S  S  S  S  S  S
pair 2-3    P  P  P  P  P  P  H  H  H  H
pair 4      H  H  H  P  P  H  H  H  H  H
pair 5      D  D  D  D  D  D  D  D  H  H
pair 6      P  P  P  P  P  H  H  H  H  H
pair 7      P  P  P  P  P  P  H  H  H  H
pair 8      P  P  P  P  P  P  P  P  P  P
pair 9      P  P  P  P  P  S  P  P  S  S
pair 10     S  S  S  S  S  S  S  S  S  S
pair 1      P  P  P  P  P  P  P  P  P  P
"""


def codes(house):
    return {cell.name: chart_of(house).code(cell) for cell in chart_of(house).cells}


def test_the_default_chart_is_the_published_one():
    published = {}
    for kind, values, *moves in map(str.split, PUBLISHED.strip().splitlines()):
        ends = [*map(int, values.split("-"))]
        for value in range(ends[0], ends[-1] + 1):
            for upcard, move in zip(UPCARDS, moves, strict=True):
                published[Cell(Row(kind, value), upcard).name] = move
    assert codes(House()) == published


@pytest.mark.parametrize(
    ("house", "published"),
    [
        (
            House(hits_soft_17=True),
            "hard 11 v A=D,hard 15 v A=R,hard 17 v A=Rs,soft 18 v 2=Ds,"
            "soft 19 v 6=Ds,pair 8 v A=Rp",
        ),
        (House(surrender=False), "hard 15 v 10=H,hard 16 v 9=H,hard 16 v 10=H,hard 16 v A=H"),
        (
            House(double_after_split=False),
            "pair 2 v 2=H,pair 2 v 3=H,pair 3 v 2=H,pair 3 v 3=H,pair 4 v 5=H,pair 4 v 6=H,"
            "pair 6 v 2=H",
        ),
    ],
)
def test_a_rule_changes_just_the_published_cells(house, published):
    changes = dict(change.split("=") for change in published.split(","))
    assert codes(house) == codes(House()) | changes


@pytest.mark.parametrize(
    ("house", "percent"),
    [
        (House(), 0.33),
        (House(surrender=False), 0.40),
        (House(hits_soft_17=True, surrender=False), 0.62),
        (House(surrender=False, pays="6:5"), 1.76),
    ],
)
def test_the_house_edge_is_the_well_known_one(house, percent):
    assert 100 * chart_of(house).edge == pytest.approx(percent, abs=0.01)


def test_a_shipped_column_is_what_the_solver_finds():
    house, shipped = House(), json.loads(PATH.read_text())[key_of(House())]
    deals = build.solve([house], upcards=[10])[house]
    for row in rows_of(house):
        found = build.written(build.averaged(house, deals, row, 10))
        assert found == shipped[row.name].split()[UPCARDS.index(10)]


@pytest.mark.soak
@pytest.mark.parametrize("family", [*build.families()], ids=lambda family: key_of(family[0]))
def test_every_shipped_chart_is_what_the_solver_finds(family):
    shipped = json.loads(PATH.read_text())
    for house, deals in build.solve(family).items():
        assert build.tabulate(house, deals) == shipped[key_of(house)]


def upcards_named(words):
    """The upcards that words such as '2 to 6, 8 or 9' mean."""
    if words.startswith("anything"):
        return set(UPCARDS) - (upcards_named(words[13:]) if "but" in words else set())
    named = set()
    for part in re.split(", | or ", re.sub("(an )?ace", "1", words)):
        ends = [UPCARDS.index(int(card)) for card in part.split(" to ")]
        named.update(UPCARDS[ends[0] : ends[-1] + 1])
    return named


def claim_in(sentence):
    """The action that a rule names, and every cell that it speaks for."""
    pattern = r"(\w+)(?: on)? (a pair of |soft |hard |)(.*) against (.*?)\.?"
    verb, kind, values, upcards = re.fullmatch(pattern, sentence.lower()).groups()
    values = values.replace("aces", "1").replace("more", "20").replace("less", "5")
    ends = [*map(int, re.findall(r"\d+", values))]
    kind = "pair" if "pair" in kind else kind.strip() or "hard"
    rows = (Row(kind, value) for value in range(min(ends), max(ends) + 1))
    return Action(verb), {Cell(*place) for place in product(rows, upcards_named(upcards))}


@pytest.mark.parametrize("house", HOUSES[::7], ids=key_of)
def test_a_rule_is_true_of_every_cell_that_it_names(house):
    chart = chart_of(house)
    for cell in chart.cells:
        action, cells = claim_in(rule(chart, cell))
        assert cell in cells
        assert {chart.action(other) for other in cells} == {action}


@settings(max_examples=25)
@given(
    st.sampled_from(HOUSES),
    st.lists(st.integers(1, 10), min_size=2, max_size=4).map(tuple),
    st.sampled_from(UPCARDS),
    st.sets(st.sampled_from([Action.DOUBLE, Action.SPLIT, Action.SURRENDER])),
)
def test_the_words_never_contradict_the_figures(house, hand, upcard, barred):
    assume(total(hand) < 21 and (*hand, upcard).count(hand[0]) <= 4)
    allowed = tuple(action for action in house.openings(hand) if action not in barred)
    situation = Situation(house, hand, upcard, allowed)
    words, best = reason(situation), next(iter(advise(situation)))
    if "very cards" in words:
        assert words.endswith(f"{best} is best.")
        return
    missing, words = re.fullmatch(r"(?:With no (\w+), )?(.*)", words).groups()
    action, cells = claim_in(words)
    row = (
        ("pair", hand[0])
        if Action.SPLIT in allowed
        else (("hard", "soft")[is_soft(hand)], total(hand))
    )
    assert action is best
    assert missing not in allowed
    assert (row, upcard) in cells


@pytest.mark.parametrize(
    ("hand", "upcard", "words"),
    [
        ((6, 5), 10, "Double 11 against anything but an ace."),
        ((10, 4), 3, "Stand on hard 13 to 16 against 2 to 6."),
        ((10, 9), 1, "Stand on hard 17 or more against anything."),
        ((9, 9), 9, "Split a pair of 9s against 2 to 6, 8 or 9."),
        ((1, 2, 5), 4, "With no double, stand on soft 18 against 2 to 8."),
        ((10, 2), 4, "The chart says stand, but with these very cards, hit is best."),
    ],
)
def test_reasons(hand, upcard, words):
    assert reason(Situation(House(), hand, upcard, House().openings(hand))) == words


def test_insurance_is_wrong_even_where_it_is_nearest_to_right():
    offer = Situation(House(1), (2, 3), 1, (Action.INSURE, Action.DECLINE))
    assert advise(offer)[Action.INSURE] < 0
    assert reason(offer).startswith("Decline insurance")
    assert cell_of(offer) is None
