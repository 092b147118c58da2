import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.toolbox.palindromes.mirror import (
    completion,
    is_palindrome,
    letters_of,
    longest_palindrome,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A man, a plan, a canal: Panama!", True),
        ("Ésope reste ici et se repose", True),
        ("E\u0301te\u0301", True),
        ("Νίψον ἀνομήματα μὴ μόναν ὄψιν", True),
        ("А роза упала на лапу Азора", True),
        ("Kobyła ma maly bok", True),
        ("기러기", True),
        ("上海自来水来自海上", True),
        ("ßoSS", True),
        ("Madam, I\u02bcm Adam™", True),
        ("1 level 23", True),
        ("x", True),
        ("palindrome", False),
        ("ab", False),
        ("12321", False),
        ("", False),
    ],
)
def test_only_letters_count(text, expected):
    assert is_palindrome(letters_of(text)) is expected


@given(st.text("abcÉéßøжΣ ,.!7"))
def test_case_and_punctuation_do_not_matter(text):
    assert letters_of(text) == letters_of(text.upper()) == letters_of("-".join(text))


@given(st.text("abc", min_size=1))
def test_a_completion_is_the_shortest_there_is(letters):
    added = completion(letters)
    assert is_palindrome(letters + added)
    assert not any(is_palindrome(letters + letters[:n][::-1]) for n in range(len(added)))


@given(st.text("ab", max_size=20))
def test_the_longest_palindrome_inside_is_the_first_of_all_there_are(letters):
    runs = (letters[start:stop] for stop in range(len(letters) + 1) for start in range(stop))
    assert longest_palindrome(letters) == max(filter(is_palindrome, runs), key=len, default="")
