"""`arcade replay`: watch a finished game again, or write it to a file."""

import argparse
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from arcade.cli.launch import open_menu
from arcade.cli.parser import Parser, add_player
from arcade.cli.records import add_game, games_named, open_store, player_id
from arcade.engine.scene import Preferences
from arcade.kit.errors import BadInput
from arcade.kit.text import shorten
from arcade.play.game import AnyGame
from arcade.play.replay.cast import cast_lines, is_cast
from arcade.play.replay.playback import Replay
from arcade.shell.launcher import Launcher
from arcade.shell.saving import entry_of, replayed_game
from arcade.store.file.files import drafted, is_log, reason


def configure_replay(parser: Parser) -> None:
    parser.description = (
        "Watch the latest finished game again. The replays of each top ten are kept,\n"
        "and of each player's latest 20 of each game."
    )
    add_game(parser)
    add_player(parser, "only this player's games")
    parser.add_argument("--best", action="store_true", help="the best game, not the latest")
    parser.add_argument("--cast", metavar="FILE", help="write it as an asciicast; do not show it")


def run_replay(args: argparse.Namespace) -> int:
    game = _find(args.game, args.best, args.player)
    if args.cast is None:
        return open_menu(vars(args), lambda session: Launcher(session).watch(game))
    preferences = Preferences(theme=args.theme or Preferences().theme, ascii=args.ascii)
    replay = Replay(game, entry_of(game).code(game.options).scene, preferences)
    try:
        _write_cast(Path(args.cast), (f"{line}\n" for line in cast_lines(replay, preferences)))
    except (OSError, RuntimeError) as error:  # The last is a loop of links.
        raise BadInput(f'cannot write "{shorten(args.cast, 80)}": {reason(error)}.') from None
    return 0


def _write_cast(path: Path, lines: Iterable[str]) -> None:
    """Into a pipe, a terminal or an empty file; or else whole, over nothing but an earlier cast."""
    is_blank = (
        path.is_fifo() or path.is_char_device() or (path.is_file() and not path.stat().st_size)
    )
    if is_log(path.resolve()) or not (is_blank or not path.exists() or is_cast(path)):
        raise BadInput(f'"{shorten(str(path), 80)}" is not a cast of the arcade. Name a new file.')
    with (
        nullcontext(path) if is_blank else drafted(path.resolve()) as place,
        open(place, "w", encoding="utf-8", newline="\n") as file,
    ):
        file.writelines(lines)


def _find(name: str | None, best: bool, player: str | None) -> AnyGame:
    entries = games_named(name)
    with open_store() as store:
        run = (store.replays.best if best else store.replays.latest)(name, player_id(store, player))
        if data := run and store.replays.get(run):
            return replayed_game(data)
    which = "ranked game" if best else "game"
    of = f" of {entries[0].title}" if name else ""
    raise BadInput(f"there is no replay of a {which}{of} yet. Finish one first.")
