"""Works out openings.txt. The other files here are not built: see README.md."""

from pathlib import Path

from arcade.games.deduce.solver import best_of
from arcade.games.deduce.vocabulary import answers, fit_to_suggest


def main() -> None:
    lines = "".join(f"{rated.guess}\n" for rated in best_of(fit_to_suggest(), answers()))
    Path(__file__).with_name("openings.txt").write_text(lines, "ascii", newline="\n")


if __name__ == "__main__":
    main()
