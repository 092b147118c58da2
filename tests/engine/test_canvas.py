import ast

from hypothesis import given
from hypothesis import strategies as st

from arcade.engine.canvas import Frame, Size
from arcade.engine.glyphs import to_ascii
from arcade.engine.keys import Click, Drag
from arcade.kit.text import clean, width
from tests.drivers.headless import text_of
from tests.drivers.pseudo_terminal import ROOT


@given(st.integers(-12, 12), st.integers(-3, 5), st.text("ab日é\x1b\n\u0301", max_size=14))
def test_nothing_lands_outside_its_canvas(x, y, text):
    frame = Frame(Size(20, 6))
    frame.canvas().part(5, 2, 8, 2).part(-3, -1, 30, 30).put(x, y, text)
    for row, spans in enumerate(frame.rows):
        for column, shown, _ in spans:
            assert 2 <= row < 4
            assert 5 <= column <= column + width(shown) <= 13
            assert shown == clean(shown)


def test_half_a_wide_character_is_left_out_and_the_rest_stays_in_place():
    frame = Frame(Size(6, 1))
    frame.canvas().put(-1, 0, "日本語で")
    assert (text_of(frame), frame.cut_off) == (" 本語", ["日本語で"])


def test_the_click_area_drawn_last_wins():
    frame = Frame(Size(9, 9))
    frame.canvas().on_click(0, 0, 5, 5, "a")
    frame.canvas().part(2, 2, 2, 2).on_click(0, 0, 9, 9, "b")
    assert [frame.target_at(n, n) for n in range(1, 6)] == ["a", "b", "b", "a", None]


def test_a_drag_drops_where_it_ends():
    frame = Frame(Size(9, 9))
    frame.canvas().on_drop(4, 0, 3, 3, "pile")
    drags = [Drag(Click(0, 0), 5, 1), Drag(Click(4, 1), 5, 1), Drag(Click(5, 1), 0, 0)]
    assert [*map(frame.drop_target_for, drags)] == ["pile", "pile", None]


@given(st.text())
def test_ascii_stand_ins_keep_the_width(text):
    plain = to_ascii(clean(text))
    assert plain.isascii()
    assert len(plain) == width(clean(text))


def test_every_drawing_glyph_in_the_source_has_a_stand_in():
    drawing = [path for path in ROOT.glob("arcade/**/*.py") if "canvas" in path.read_text("utf-8")]
    nodes = (node for path in drawing for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    glyphs = {glyph for glyph in "".join(texts) if not glyph.isascii() and not glyph.isalpha()}
    assert len(glyphs) > 30
    assert {glyph for glyph in glyphs if to_ascii(glyph) == "?"} == set()


def test_in_ascii_a_dot_between_words_is_a_dash():
    assert to_ascii("6 decks · Dealer stands · · ·") == "6 decks - Dealer stands . . ."
