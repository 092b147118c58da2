"""The quiz's options, statistics and poster."""

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.text_field import TextField
from arcade.kit.errors import BadInput
from arcade.play.about import About, Report, Stat
from arcade.play.options import Option, Options, file_path, number, switch

from .index_card import draw_index_card
from .reading import layout
from .reading.layout import AUTO, Layout

TOPICS = ("states", "world", "elements")


def layout_of(options: Options) -> Layout:
    return Layout(*(options[name] for name in Layout._fields))


def _poster(canvas: Canvas) -> None:
    card = draw_index_card(canvas.part(2, 0, 38, 7), "Question 4 of 10", "100 points")
    card.centre(0, "What is the capital of", "ink")
    card.centre(1, "Alaska?", "ink bold")
    canvas.line(2, 8, [("✓ ✓ ", "good bold"), ("✗ ", "danger bold"), ("◆", "accent bold")])
    TextField(20, "June").draw(canvas, 14, 8, 26)


def _check(options: Options) -> Report:
    from .reading import reader, report

    if not options["file"]:
        raise BadInput("--check reads a file of yours. Name one: arcade quiz FILE --check.")
    reading = reader.read_file(options["file"], layout_of(options))
    return Report(report.as_text(reading), report.as_data(reading))


ABOUT = About(
    poster=_poster,
    options=[
        Option("topic", "The built-in quiz to play when no file is named.", TOPICS[0], TOPICS),
        number("count", "How many questions a game has, at most.", 10, 1, 500),
        switch("choices", "Choose from four answers instead of typing."),
        switch("reverse", "Show the answer and ask for the question."),
        Option(
            "file",
            "Your own quiz: a text, CSV or Anki file with a question and its answer on each line.",
            "",
            parse=file_path,
            metavar="FILE",
            positional=True,
            remembered=True,
        ),
        Option(
            "separator",
            "What stands between the file's columns: a name such as tab, or the signs themselves.",
            AUTO,
            (AUTO, *layout.SEPARATOR_NAMES),
            layout.parse_separator,
            "SIGN",
            remembered=True,
        ),
        Option(
            "columns",
            "The file's question and answer columns, by number or by name, as in 1,3.",
            AUTO,
            (AUTO, "1,2", "1,3", "2,3", "1,4", "2,4", "3,4"),
            layout.parse_columns,
            "Q,A",
            remembered=True,
        ),
        Option(
            "header",
            "Whether the file's first row is a header, and so no question.",
            AUTO,
            (AUTO, "yes", "no"),
            flags={"--header": "yes", "--no-header": "no"},
            remembered=True,
        ),
        Option(
            "encoding",
            "The file's encoding, if it is not UTF-8, UTF-16 or Windows-1252.",
            AUTO,
            (AUTO, "utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "shift_jis", "gb18030"),
            layout.parse_encoding,
            "NAME",
            remembered=True,
        ),
    ],
    stats=[
        Stat("Answered right", "right", "percent", of="asked"),
        Stat("Longest streak", "streak", "most"),
        Stat("Hints a game", "hints", "mean"),
        Stat("Most missed", "missed:", "commonest"),
    ],
    example="words.csv --choices",
    check=_check,
)
