import pytest


@pytest.mark.parametrize(
    ("text", "code", "printed"),
    [
        ("Never odd or even", 0, '"Never odd or even" is a palindrome'),
        ("arcade", 1, '"arcade" is not a palindrome'),
        ("12321", 1, '"12321" is not a palindrome: it has no letters'),
        ("a\x1b\udcff\x07a", 0, '"aa" is a palindrome'),
    ],
)
def test_the_exit_code_is_the_answer(command, text, code, printed):
    done = command("palindrome", *text.split())
    assert (done.returncode, done.stdout, done.stderr) == (code, printed + "\n", "")


def test_accents_are_understood_in_the_c_locale(command):
    assert (
        command("palindrome", "Ésope reste ici et se repose", env={"LC_ALL": "C"}).returncode == 0
    )
