"""The table: the card, the dice, the turns so far, the totals, and the line under them."""

from collections.abc import Callable
from functools import partial

from arcade.engine.canvas import Canvas, Size
from arcade.kit.chance import Chance
from arcade.kit.text import plural, width
from arcade.widgets.charts import big_text
from arcade.widgets.coach_panel import Panel, draw_coach
from arcade.widgets.dice import DIE, LARGE_DIE, draw_die

from . import coach
from .card_view import Highlights, draw_card
from .computer import intention, weigh
from .options import Player
from .rules import ROLLS, ROUNDS, Throw, Yahtzee, joker_place, outcome, what_is_missing
from .scorecard import DICE, Box, digits, is_yahtzee

_TUMBLES = 7  # faces that a die shows on its way
_PROMPT_CELLS = 78

_HOW_TO_PLAY = """\
Roll up to three times,
and keep the dice you
like between rolls.

Then score them in an
open box. Each box takes
one turn's dice.

Tab calls a perfect
coach. A coached game
does not rank.""".splitlines()


_HOW_TO_TYPE = """\
Roll your own dice, and
type the five faces. To
keep score, the last roll
of a turn is enough.

To have your keeps judged
too, type each roll: mark
the dice kept, then R.

Backspace mends a face;
U takes a turn back.""".splitlines()


def draw_seat(canvas: Canvas, game: Yahtzee, seat: int, cursor: Box | None, rolling: bool) -> None:
    """One player's card, with what the dice offer it, or the score that it has just taken."""
    highlights = Highlights({})
    if game.throws and seat == game.seat and not rolling:
        highlights = Highlights(game.offers, cursor=cursor)
    elif game.turns and not game.throws and seat == game.last_seat:
        highlights = Highlights({}, latest=game.turns[-1].box)
    draw_card(canvas, game.cards[seat], highlights, "" if game.is_solo else game.name(seat))


def _die_for(canvas: Canvas) -> Size:
    """The size of the dice on a canvas that has two rows more than they need."""
    return LARGE_DIE if canvas.height > DIE.rows + 2 else DIE


def _columns(canvas: Canvas) -> list[Canvas]:
    return canvas.columns(*[_die_for(canvas).columns] * DICE, gap=1)


def _draw_die(column: Canvas, y: int, face: int | str, *, dim: bool = False) -> None:
    draw_die(column, 0, y, face, _die_for(column), dim=dim)


def draw_dice(canvas: Canvas, game: Yahtzee, tumble: float | None) -> None:
    """Between turns they lie as they were scored, or blank before the first roll."""
    if game.is_typing:
        _draw_typed(canvas, game)
        return
    if game.throws:
        _draw_throw(canvas, game.throws[-1], game.rolls_left, tumble)
        return
    for place, column in enumerate(_columns(canvas)):
        face = game.turns[-1].dice[place] if game.turns else "?"
        _draw_die(column, 1, face, dim=True)
    canvas.on_click(0, 0, canvas.width, canvas.height, "r")


def _draw_typed(canvas: Canvas, game: Yahtzee) -> None:
    """The dice that were kept, the faces typed so far, and a blank die for each still to come."""
    faces = dict(zip(game.places_to_roll, game.typed or (), strict=False))
    blanks = game.places_to_roll[len(faces) :]
    for place, column in enumerate(_columns(canvas)):
        if place in faces:
            _draw_die(column, 0, faces[place])
        elif place in blanks:
            _draw_die(column, 0, "?", dim=True)
            column.centre(
                column.height - 2, "type 1-6" if place == blanks[0] else "", "accent bold"
            )
        else:
            _draw_die(column, 1, game.throws[-1].dice[place])
            column.centre(column.height - 1, "kept", "muted")


def _draw_throw(canvas: Canvas, throw: Throw, rolls_left: int, tumble: float | None) -> None:
    """`tumble` goes from 0 to 1 while the dice that were rolled come to rest, left to right."""
    for place, (face, column) in enumerate(zip(throw.dice, _columns(canvas), strict=True)):
        column.on_click(0, 0, column.width, column.height, str(place + 1))
        is_held = place in throw.held
        if tumble is not None and not is_held and tumble < (DICE + place) / (2 * DICE - 1):
            wobble = Chance(int(tumble * _TUMBLES), "tumble", place, *throw.dice)
            _draw_die(column, wobble.below(2), wobble.between(1, 6))
        elif not rolls_left:
            _draw_die(column, 1, face)
        elif is_held:
            _draw_die(column, 1, face)
            column.put(
                0, column.height - 1, f"{place + 1} KEEP".center(column.width), "gold bold reverse"
            )
        else:
            _draw_die(column, 0, face)
            column.centre_line(
                column.height - 2, [(f"{place + 1} ", "accent bold"), ("roll", "muted")]
            )


def draw_thinking(canvas: Canvas, game: Yahtzee, rolling: bool) -> None:
    """The moves that the computer weighs, by its own reckoning."""
    unit = "total then" if game.player is Player.EASY else "expected score"
    panel = Panel() if rolling else Panel(coach.choices(game, weigh(game)), unit)
    draw_coach(canvas, panel, f"{game.name(game.seat)} thinks")


def draw_log(canvas: Canvas, game: Yahtzee, seat: int, *, teaching: bool) -> None:
    """The latest turns of one player, each with all that it added to the total."""
    if teaching and not game.turns_of(seat):
        how = _HOW_TO_TYPE if game.real_dice else _HOW_TO_PLAY
        canvas.box("How to play").block(0, 0, how, "muted")
        return
    panel = canvas.box("Turns so far")
    turns = game.turns_of(seat)
    rows = min(panel.height, ROUNDS)
    first = max(len(turns) - rows, 0) + 1
    for y, round in enumerate(range(first, first + rows)):
        panel.right(2, y, str(round), "muted")
        if round > len(turns):
            panel.put(3, y, "·" * DICE, "line")
            continue
        turn, style = turns[round - 1], "text bold" if round == len(turns) else "text"
        panel.put(3, y, f"{digits(turn.dice)} {turn.box.short_label}", style)
        before, after = game.histories[seat][round - 1 : round + 1]
        panel.right(panel.width, y, str(after.total - before.total), style)


def draw_scores(canvas: Canvas, game: Yahtzee, show: Callable[[int], None]) -> None:
    """The totals, and how many rolls are left."""
    panel = canvas.box(f"Turn {game.round} of {ROUNDS}")
    if game.is_solo:
        total = big_text(str(game.card.total), panel)
        x = (panel.width - len(total[0]) - len(" points")) // 2
        panel.block(x, panel.height // 2 - 1, total, "gold")
        panel.put(x + len(total[0]), panel.height // 2, " points", "muted")
    else:
        for seat, card in enumerate(game.cards):
            style = (
                "text bold" if seat == game.seat else "text" if seat in game.staying else "muted"
            )
            panel.put(2, seat, game.name(seat), style)
            panel.right(
                panel.width, seat, str(card.total) if seat in game.staying else "left", style
            )
            panel.put(0, seat, "▸" if seat == game.seat and not game.is_over else " ", "gold bold")
            panel.on_click(0, seat, panel.width, 1, partial(show, seat))
    left = 0 if game.is_over else game.rolls_left
    pips = [("● " * left, "gold"), ("· " * (ROLLS - left), "muted")]
    panel.centre_line(panel.height - 1, [("Rolls left  ", "muted"), *pips])
    panel.on_click(0, panel.height - 1, panel.width, 1, "r")


def prompt_for(game: Yahtzee, cursor: Box | None) -> str:
    """What has just happened, and what to do next."""
    if game.is_over:
        result = "The game is over" if game.is_solo else outcome(game).headline
        return f"{last_score(game)} {result}."
    if game.is_typing and (game.typed or game.throws):
        return what_is_missing(game)
    if not game.throws:
        both = f"{last_score(game)} {_next_turn(game)}".strip()
        return both if width(both) <= _PROMPT_CELLS else _next_turn(game)
    if game.player is not Player.YOU:
        return _intention(game)
    dice = game.throws[-1].dice
    if game.card.is_joker(dice):
        bonus = f", and {points} extra points" if (points := game.card.bonus_for(dice)) else ""
        return f"Five alike: a joker{bonus}! It goes in {joker_place(game)}."
    if is_yahtzee(dice) and Box.YAHTZEE in game.offers:
        return f"Yahtzee! {Box.YAHTZEE.letter} scores {game.offers[Box.YAHTZEE]}."
    assert cursor is not None
    enter = f"Enter scores {game.offers[cursor]} in {cursor.label}."
    if game.rolls_left and game.real_dice:
        return f"Pick a box, or keep dice and press R. {enter}"
    if game.rolls_left:
        return f"Keep dice and roll again, or pick a box. {enter}"
    return f"No rolls left: pick a box by letter or arrows. {enter}"


def last_score(game: Yahtzee) -> str:
    if not game.turns:
        return ""
    before, after = game.histories[game.last_seat][-2:]
    box = game.turns[-1].box
    who = "" if game.is_solo else f"{game.name(game.last_seat)}: "
    bonus = after.total - before.total - (after.scores[box] or 0)
    extra = f", and a bonus of {bonus}!" if bonus else "."
    return f"{who}{after.scores[box]} in {box.label}{extra}"


def _next_turn(game: Yahtzee) -> str:
    name = game.name(game.seat)
    if game.player is not Player.YOU:
        return f"{name} is next."
    if game.is_solo and game.real_dice:
        return "Roll, and type the five faces."
    if game.is_solo:
        return "R rolls, U undoes." if game.can_undo else "R rolls the dice."
    whose = "Your" if name == "You" else f"{name}’s"
    return f"{whose} turn: {'roll and type' if game.real_dice else 'R rolls'}."


def _intention(game: Yahtzee) -> str:
    name, choice = game.name(game.seat), intention(game)
    if isinstance(choice, Box):
        return f"{name} will take {plural(game.offers[choice], 'point')} in {choice.label}."
    if not choice:
        return f"{name} will roll all five again."
    return f"{name} will keep {' '.join(map(str, choice))} and roll again."
