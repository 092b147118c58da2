import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.engine.canvas import Frame, Size
from arcade.engine.text_field import _EDITS, TextField
from arcade.kit.text import width
from tests.drivers.headless import cells_of, text_of


def drawn(field, cells):
    frame = Frame(Size(cells, 1))
    field.draw(frame.canvas(), 0, 0, cells)
    assert not frame.cut_off
    return frame


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("", "c t left a", "cat"),
        ("at", "home c end s", "cats"),
        ("at", "ctrl-a c ctrl-e s ctrl-b ctrl-b ctrl-f e", "cates"),
        ("cart", "left left delete", "cat"),
        ("cart", "left backspace", "cat"),
        ("cat", "right delete home left backspace ctrl-d", "at"),
        ("one two  ", "ctrl-w", "one "),
        ("one two", "left alt-backspace", "one o"),
        ("one two six", "ctrl-left alt-b alt-d", "one  six"),
        ("one two", "home ctrl-right ctrl-k", "one"),
        ("one two", "left ctrl-u a", "a"),
        ("cafe\u0301s", "left backspace", "cafs"),
        ("भाषा", "left x home delete", "xषा"),
        ("", "भ ा backspace", ""),
        ("x" * 12, "home a", "x" * 12),
        ("x" * 11, "home 日 a", "a" + "x" * 11),
    ],
)
def test_what_keys_make_of_the_text(text, keys, expected):
    field = TextField(12, text)
    for key in keys.split():
        field.edit(key)
    assert field.text == expected


@pytest.mark.parametrize(
    ("keys", "expected"), [("x", "x"), ("delete", ""), ("backspace x", "Adx"), ("left x", "Adxa")]
)
def test_a_suggestion_is_replaced_unless_it_is_edited(keys, expected):
    field = TextField(12, "Ada", suggested=True)
    for key in keys.split():
        field.edit(key)
    assert field.text == expected


def test_long_text_scrolls_only_when_the_cursor_reaches_an_edge():
    field, views = TextField(20, "abcdefgh"), []
    for key in ["end", "left", "left", "left", "left", "left", "home", "end"]:
        field.edit(key)
        views.append(text_of(drawn(field, 5)))
    assert views == ["efgh"] * 5 + ["defgh", "abcde", "efgh"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*_EDITS, *"ab 日\u0301भा" * 5]), max_size=40))
def test_the_text_keeps_its_limit_and_the_cursor_stays_in_view(keys):
    field = TextField(12)
    for key in keys:
        field.edit(key)
        assert width(field.text) <= 12
        frame = drawn(field, 8)
        assert frame.cursor.is_caret
        assert cells_of(frame)[0][frame.cursor.x][1].startswith("accent")
