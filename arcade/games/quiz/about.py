"""The quiz in the menu and on the command line."""

from arcade.engine.canvas import Canvas
from arcade.engine.text_field import TextField
from arcade.kit.memory import Due, NewCards
from arcade.kit.text import Report
from arcade.play.about import About, Kept, Mode, Stat

from .deck import built_in
from .index_card import draw_index_card
from .options import QuizOptions
from .own_file import check_file


def _poster(canvas: Canvas) -> None:
    card = draw_index_card(canvas.part(2, 0, 38, 7), "Question 4 of 10", "100 points")
    card.centre(0, "What is the capital of", "ink")
    card.centre(1, "Alaska?", "ink bold")
    canvas.line(2, 8, [("✓ ✓ ", "good bold"), ("✗ ", "danger bold"), ("◆", "accent bold")])
    TextField(20, "June").draw(canvas, 14, 8, 26)


def _new_cards(options: QuizOptions, due: Due) -> dict[str, int]:
    """A built-in deck that is chosen but not begun has only new cards."""
    decks = dict(due.new)
    if not options.file:
        unbegun = NewCards(len(built_in(options.topic).pairs), 0)
        decks.setdefault(options.deck_name(options.reverse), unbegun)
    return {name: cards.waiting(options.new_cards) for name, cards in decks.items()}


ABOUT = About(
    poster=_poster,
    options=QuizOptions,
    modes=[
        Mode(
            "Quiz", {"study": "off"}, dailies=[{"topic": t} for t in QuizOptions.topic.choices[1:]]
        ),
        Mode(
            "Study",
            {"study": "on"},
            "A few new cards each day, and the old ones when you are about to forget.",
            kept=Kept.PROGRESS,
            load="study.scene",
            new_cards=_new_cards,
        ),
    ],
    stats=[
        Stat("Answered right", "right", "percent", of="asked"),
        Stat("Longest streak", "streak", "most"),
        Stat("Hints a game", "hints", "mean"),
        Stat("Most missed", "missed:", "commonest"),
    ],
    example="words.csv --choices",
    check=lambda options: Report(*check_file(options)),
)
