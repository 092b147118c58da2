from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.engine.keys import Click, Drag, Paste, Pointer
from arcade.engine.terminal.decoder import Decoder

DELAY = 0.025
MEANINGS = {
    b"\x1b[A": "up",
    b"\x1bOB": "down",
    b"\x1b[1;2D": "shift-left",
    b"\x1b[b": "shift-down",
    b"\x1b[1;5C": "ctrl-right",
    b"\x1b[3~": "delete",
    b"\x1b[[A": "f1",
    b"\x1b\t": "backtab",
    b"\x1bOq": "1",
    b"\x1bOp": "0",
    b"\x1bOy": "9",
    b"\x1bOk": "+",
    b"\x1bOM": "enter",
    b"\x1b[15~": None,
    b"\x1b[3$": None,
    b"\x1b[?62;4c": None,
    b"\x1b[<0;12;300M": Click(11, 299),
    b"\x1b[<16;1;1M": Click(0, 0),
    b"\x1b[<2;5;5M": None,
    b"\x1b[<64;1;1M": "wheel-up",
    b"\x1b[<65;1;1M": "wheel-down",
    b"\x1b[M \xc3a": Click(162, 64),
    b"\x1b[Mabb": "wheel-down",
    b"\x1b[200~a\r\x03\x1b[B\xc3\xa9\x1b[201~": Paste("a\r\x03\x1b[Bé"),
    b"\x1bx": "alt-x",
    b"\x1b\x7f": "alt-backspace",
    "\x1bé".encode(): "alt-é",
    "日".encode(): "日",
    b"b": "b",
    b"\r": "enter",
    b"\n": "enter",
    b"\x08": "backspace",
    b"\x7f": "backspace",
    b"\x03": "ctrl-c",
    b"\xff": None,
}


def events(*reads, gap=0.06):
    """All that comes of some reads, so far apart, and of the silence after them."""
    decoder = Decoder(DELAY)
    found = [event for n, data in enumerate(reads) for event in decoder.feed(data, n * gap)]
    return found + decoder.feed(b"", len(reads) * gap + 60)


@pytest.mark.parametrize("sent", MEANINGS)
def test_what_a_sequence_means(sent):
    assert events(sent + b"z") == [*filter(None, [MEANINGS[sent]]), "z"]


@pytest.mark.parametrize(
    ("reads", "expected"),
    [
        ([b"\x1b", b"q"], ["esc", "q"]),
        ([b"\x1b", b"O", b"k"], ["esc", "O", "k"]),
        ([b"\x1b\x1b"], ["esc", "esc"]),
        ([b"\x1b\x1b\x1b"], ["esc", "esc", "esc"]),
        ([b"\x1b\x03"], ["esc", "ctrl-c"]),
        ([b"\x1b\x1b[A"], ["alt-up"]),
        ([b"\x1b\x1b[<0;1;1M"], ["esc", Click(0, 0)]),
        ([b"\x1b", b"OB"], ["esc", "down"]),
        ([b"\x1b[<0;1", b"\x1bOA"], ["up"]),
        ([b"\x1b[M ", b"\x03"], ["ctrl-c"]),
        ([b"\x1b[" + b"1" * 4000, b"1" * 4000, b"Mq"], ["q"]),
        ([b"\xe6\x97", b"a"], ["a"]),
        ([b"\x1b[<0;1;1M\x1b[<0;1;1m"], [Click(0, 0), Drag(Click(0, 0), 0, 0)]),
        ([b"\x1b[<0;1;1M\x1b[<0;9;3m"], [Click(0, 0), Drag(Click(0, 0), 8, 2)]),
        ([b"\x1b[<32;4;2M\x1b[M@)#"], [Pointer(3, 1), Pointer(8, 2)]),
        ([b"\x1b[M !!\x1b[M#)#"], [Click(0, 0), Drag(Click(0, 0), 8, 2)]),
        ([b"\x1b[<0;9;3m"], []),
        ([b"\x1b[200~lost its end"], [Paste("lost its end")]),
        ([b"\x1b[200~", *[b"a" * 4096] * 20, b"\x1b[201~b"], [Paste("a" * 65536), "b"]),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_comes_of_several_reads(reads, expected):
    assert events(*reads) == expected


def test_only_esc_alone_has_a_deadline():
    decoder = Decoder(DELAY)
    assert (decoder.feed(b"\x1b", 1), decoder.deadline) == ([], 1 + DELAY)
    assert decoder.feed(b"", 1.02) == []
    assert (decoder.feed(b"", 1 + DELAY), decoder.deadline) == (["esc"], None)
    assert (decoder.feed(b"\x1b[<0;1", 9), decoder.deadline) == ([], None)


def test_alt_shift_o_does_not_turn_a_later_letter_into_a_keypad_digit():
    assert events(b"\x1bO", b"s", b"s", gap=5) == ["s"]


@st.composite
def split_streams(draw, keys):
    """What some keys mean, and their bytes, cut anywhere but just after a leading ESC."""
    sent = draw(st.lists(st.sampled_from(keys), min_size=1, max_size=6))
    stream, places = b"", []
    for key in sent:
        places += range(len(stream) + 1 + key.startswith(b"\x1b"), len(stream := stream + key) + 1)
    cuts = sorted({0, len(stream), *draw(st.sets(st.sampled_from(places)))})
    return [MEANINGS[key] for key in sent if MEANINGS[key]], [
        stream[a:b] for a, b in pairwise(cuts)
    ]


@settings(max_examples=300)
@given(split_streams(list(MEANINGS)), st.floats(0, 0.9))
def test_however_a_stream_is_split_its_keys_all_arrive(stream, gap):
    expected, reads = stream
    assert events(*reads, gap=gap) == expected


@settings(max_examples=300)
@given(split_streams([key for key in MEANINGS if b"200~" not in key]), st.floats(0, 3600))
def test_however_long_the_gaps_no_key_appears_that_was_not_sent(stream, gap):
    expected, reads = stream
    remaining = iter(expected)
    assert all(event in remaining for event in events(*reads, gap=gap))


@settings(max_examples=300)
@given(st.lists(st.binary(max_size=6) | st.sampled_from([b"\x1b", b"[", b"O", b"M", b"[200~"])))
def test_after_any_bytes_ctrl_c_still_arrives(reads):
    decoder = Decoder(DELAY)
    for data in reads:
        decoder.feed(data, 0)
    assert decoder.feed(b"\x03", 60)[-1] == "ctrl-c"
