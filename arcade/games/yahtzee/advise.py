"""`arcade advise yahtzee`: every legal move for some dice and a card, best first."""

import argparse
import re

from arcade.kit.errors import BadInput
from arcade.kit.text import Report, plural, shorten

from .rules import ROLLS
from .scorecard import BOXES, DICE, Box, Card, Dice, Scoring, digits, plain_scores
from .solver import WHOLE_ROLLS, Choice, Position, given_away, ranked

_BOX_NAMED = {box.slug: box for box in BOXES}

_EPILOG = """\
boxes:
  ones, twos, threes, fours, fives, sixes, three-of-a-kind, four-of-a-kind,
  full-house, small-straight, large-straight, yahtzee, chance

example:
  arcade advise yahtzee 11666 --rolls-left 2 --card ones=3,yahtzee=50"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Every legal move, best first, with the final score it leads to on average."
    )
    parser.epilog = _EPILOG
    parser.add_argument("dice", nargs="+", metavar="DICE", help="the five dice, as in 11666")
    parser.add_argument(
        "--rolls-left",
        choices=[*map(str, range(ROLLS))],
        default=str(ROLLS - 1),
        help="how often the dice may still be rolled. Default: %(default)s.",
    )
    parser.add_argument(
        "--card",
        action="append",
        default=[],
        metavar="BOX=SCORE,...",
        help="the boxes that are filled. Default: none.",
    )
    parser.add_argument(
        "--rules",
        choices=[rules.value for rules in Scoring],
        default=Scoring.OFFICIAL.value,
        help="simple has no Yahtzee bonus and no joker. Default: %(default)s.",
    )


def report(args: argparse.Namespace) -> Report:
    dice = parse_dice(" ".join(args.dice))
    card = parse_card(",".join(args.card), Scoring(args.rules))
    position = Position(card, dice, int(args.rolls_left))
    moves = ranked(position)
    data = [_as_data(choice) | {"expected": round(worth, 4)} for choice, worth in moves.items()]
    return Report(_as_text(position, moves), {"moves": data})


def parse_dice(text: str) -> Dice:
    faces = re.sub(r"[\s,-]", "", text)
    if not re.fullmatch(f"[1-6]{{{DICE}}}", faces):
        problem = f'"{shorten(text, 20)}" is not five dice'
        raise BadInput(f"{problem}. Give five digits from 1 to 6, as in 11666.")
    return tuple(map(int, faces))


def parse_card(text: str, rules: Scoring) -> Card:
    card = Card(rules)
    for entry in filter(None, map(str.strip, text.lower().split(","))):
        box, points = _parse_entry(entry)
        if box not in card.open_boxes:
            raise BadInput(f"{box.slug} is on the card twice. Give each box once.")
        card = card.filled(box, points)
    if not card.open_boxes:
        raise BadInput("the card is full, so no move is left. Leave at least one box out.")
    return card


def _parse_entry(entry: str) -> tuple[Box, int]:
    name, _, points = (part.strip() for part in entry.partition("="))
    if name not in _BOX_NAMED:
        known = ", ".join(_BOX_NAMED)
        raise BadInput(f'there is no box "{shorten(name, 30)}". Choose from {known}.')
    box = _BOX_NAMED[name]
    # A joker adds nothing to these: it pays what some plain roll pays too.
    possible = sorted({plain_scores(dice)[box] for dice in WHOLE_ROLLS})
    if not points:
        raise BadInput(f"{name} has no score. Write it as in {name}={possible[-1]}.")
    if points not in map(str, possible):
        raise BadInput(f'{name} cannot hold "{shorten(points, 20)}". Give {_in_words(possible)}.')
    return box, int(points)


def _in_words(scores: list[int]) -> str:
    """'0, 2, 4, 6, 8 or 10'; '0 or 5 to 30'."""
    words = [str(score) for score in scores]
    if len(scores) > DICE + 1:  # The boxes that add the dice up take any sum.
        words = [*words[: scores.index(DICE)], f"{DICE} to {scores[-1]}"]
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _as_data(choice: Choice) -> dict[str, object]:
    return {"score": choice.slug} if isinstance(choice, Box) else {"keep": digits(choice)}


def _as_text(position: Position, moves: dict[Choice, float]) -> str:
    card, dice, rolls_left = position
    offers = card.offers(dice)
    lines = [
        f"{digits(dice)}, {plural(rolls_left, 'roll')} left, "
        f"{plural(card.total, 'point')} on the card, {card.rules} rules",
        "",
        f"{'move':<30}{'expected':>9}{'gives away':>12}",
    ]
    for choice, worth in moves.items():
        if isinstance(choice, Box):
            move = f"score {choice.slug} for {offers[choice]}"
        else:
            move = f"keep {digits(choice) or 'nothing'}"
        gap = given_away(moves, choice)
        lines.append(f"{move:<30}{worth:>9.3f}{f'{gap:.3f}' if gap else 'best':>12}")
    return "\n".join(lines)
