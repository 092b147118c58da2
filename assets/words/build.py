"""Build the word lists from Debian's `scowl` package: python assets/words/build.py"""

import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")

EVERYWHERE = ("english",)  # SCOWL's name for words that every country spells alike
ANYWHERE = (
    *("english", "american", "british", "british_z", "canadian", "australian"),
    *("variant_1", "british_variant_1"),
)
ANSWER_LENGTHS = range(4, 16)

# Each ending of a plain form, and how its stem may end. "\1" undoes a doubled consonant.
PLAIN_FORMS = {
    r"(?<!s)s$": ("",),
    r"es$": ("", "is"),
    r"ies$": ("y",),
    r"ves$": ("f", "fe"),
    r"ied$": ("y",),
    r"ying$": ("ie",),
    r"(?:ed|ing)$": ("", "e"),
    r"(.)\1(?:ed|ing|es)$": (r"\1",),
    r"ck(?:ed|ing)$": ("c",),
}
SUPERLATIVES = {r"est$": ("", "e"), r"iest$": ("y", "ey"), r"(.)\1est$": (r"\1",)}


def scowl(spellings: Iterable[str], level: int) -> set[str]:
    """Words of a to z alone, up to a level. That leaves out capitals, possessives and accents."""
    return {
        word
        for spelling in spellings
        for path in SCOWL.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= level
        for word in path.read_text("utf-8").split()
        if re.fullmatch("[a-z]{2,}", word)
    }


def is_form(word: str, forms: dict[str, tuple[str, ...]], stems: Collection[str]) -> bool:
    """Whether the word is one of the stems with one of the endings."""
    return any(
        (stem := re.sub(ending, stem_end, word)) != word
        and stem in stems
        and len(stem) > 2
        and stem != "the"  # THING is no form of it.
        for ending, stem_ends in forms.items()
        for stem_end in stem_ends
    )


def is_inflected(word: str, stems: Collection[str]) -> bool:
    """Plurals, tenses, and degrees. An -er word is a comparative if it has an -est beside it."""
    superlative = re.sub("er$", "est", word)
    is_degree = superlative in stems and is_form(superlative, SUPERLATIVES, stems)
    return is_degree or is_form(word, PLAIN_FORMS, stems)


def listed(name: str) -> set[str]:
    lines = (HERE / name).read_text("utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def anagram_lines(words: Iterable[str]) -> list[str]:
    """A line for each set of letters, in the order of those letters sorted, for binary search."""
    groups = defaultdict(list)
    for word in sorted(words):
        groups["".join(sorted(word))].append(word)
    return [" ".join(groups[letters]) for letters in sorted(groups)]


def write(name: str, lines: Iterable[str]) -> None:
    (HERE / name).write_text("".join(f"{line}\n" for line in lines), "ascii", newline="\n")


def main() -> None:
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing. Install Debian's scowl package.")
    stems, unwanted, kept = scowl(ANYWHERE, 60), listed("excluded.txt"), listed("kept.txt")
    answers = {
        word
        for word in scowl(EVERYWHERE, 35) - unwanted
        if len(word) in ANSWER_LENGTHS and (word in kept or not is_inflected(word, stems))
    }
    common = answers & scowl(EVERYWHERE, 20)
    write("common.txt", sorted(common))
    write("hard.txt", sorted(answers - common))
    write("dictionary.txt", anagram_lines(scowl(ANYWHERE, 70)))
    shutil.copyfile(COPYRIGHT, HERE / "COPYRIGHT")


if __name__ == "__main__":
    main()
