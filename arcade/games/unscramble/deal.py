"""Choosing a game's ten words, and finding all that would be right for each."""

from collections import defaultdict
from collections.abc import Sequence

from arcade.families.words.dictionary import anagrams
from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput
from arcade.kit.letters import keys_of, letters_of

from .scramble import scramble
from .state import Puzzle, Unscramble

WORDS_A_GAME = 10


def deal(pool: Sequence[str], ladder: Sequence[int] | None, seed: int) -> Unscramble:
    """Shortest first: a word as near as may be to each length, or with no ladder, any ten."""
    chance = Chance(seed, "words")
    by_length = defaultdict(list)
    for word in pool:
        by_length[len(letters_of(word))].append(word)
    undrawn = {length: [*words] for length, words in by_length.items()}
    puzzles: list[Puzzle] = []
    while undrawn and len(puzzles) < WORDS_A_GAME:
        wanted = ladder[len(puzzles)] if ladder else len(letters_of(chance.choice(pool)))
        _, length = min((abs(length - wanted), length) for length in undrawn)
        word = undrawn[length].pop(chance.below(len(undrawn[length])))
        if not undrawn[length]:
            del undrawn[length]
        is_new = all(keys_of(word) not in puzzle.answers for puzzle in puzzles)
        if is_new and (puzzle := _puzzle(word, by_length[length], chance)):
            puzzles.append(puzzle)
    if not puzzles:
        raise BadInput("every order of these words' letters is a word. Add some longer words.")
    return Unscramble(seed, tuple(sorted(puzzles, key=lambda puzzle: len(puzzle.tiles))))


def _puzzle(word: str, same_length: Sequence[str], chance: Chance) -> Puzzle | None:
    keys = keys_of(word)
    letters = sorted(keys)
    listed = [other for other in same_length if sorted(keys_of(other)) == letters]
    answers = tuple(sorted({*map(keys_of, listed), *anagrams(keys)}))
    tiles = scramble(letters_of(word), answers, chance)
    twins = tuple(other for other in listed if other != word)
    return Puzzle(word, answers, twins, tiles) if tiles else None
