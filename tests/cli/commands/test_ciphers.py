import subprocess

import pytest

from arcade.toolbox.ciphers.caesar import shift_bytes
from tests.drivers.pseudo_terminal import ARCADE, environment


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("rot13 Hello, wörld", "Uryyb, jöeyq"),
        ("caesar --shift 1 HAL", "IBM"),
        ("caesar Def --shift -3 abc", "Abc xyz"),
    ],
)
def test_arguments_are_shifted_as_one_line(command, words, printed):
    done = command(*words.split())
    assert (done.returncode, done.stdout, done.stderr) == (0, printed + "\n", "")


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_a_pipe_passes_byte_for_byte(command, locale):
    data = bytes(range(256)) * 1000 + b"\r\nno newline"
    assert command("rot13", input=data, env={"LC_ALL": locale}).stdout == shift_bytes(data, 13)
    assert (
        command("rot13", "a\udcff\x1b", input=b"", env={"LC_ALL": locale}).stdout == b"n\xff\x1b\n"
    )


def test_arguments_put_no_control_character_on_a_terminal(terminal):
    with terminal("rot13", "a\x1b[2\x07\x9b\udc9b\nb") as program:
        assert program.exit_code() == 0
        assert program.sent == b"n[2\r\no\r\n"


def test_output_does_not_wait_for_the_end_of_input():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*ARCADE, "rot13"], bufsize=0, env=environment(), **pipes) as process:
        process.stdin.write(b"ping\n")
        assert process.stdout.readline() == b"cvat\n"
        process.stdout.close()  # As head does.
        process.stdin.write(b"more\n")
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_cracking_prints_the_text_and_names_the_shift_beside_it(command):
    done = command("caesar", "--crack", "Khoor,", "Zruog!")
    assert (done.returncode, done.stdout, done.stderr) == (0, "Hello, World!\n", "shift 3\n")


def test_cracking_reads_past_a_long_start_without_letters(command):
    plain = b"\xff123 " * 50_000 + b"It was the best of times. " * 10_000
    done = command("caesar", "--crack", input=shift_bytes(plain, 21))
    assert (done.stdout, done.stderr) == (plain, b"shift 21\n")


@pytest.mark.parametrize(
    "words", ["HAL", "--shift 1.5 HAL", "--shift 1 --crack HAL", "--crack 123"]
)
def test_bad_input_gets_one_line(command, words):
    done = command("caesar", *words.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
