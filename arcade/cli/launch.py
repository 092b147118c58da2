"""From the command line to the full screen, and back."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from typing import Any

from arcade.engine import loop
from arcade.engine.canvas import Frame
from arcade.engine.stage import Stage
from arcade.engine.terminal.platforms import printable, require_terminal, screen_size
from arcade.play.players import checked_name
from arcade.shell.screens.menu import Menu
from arcade.shell.session import Session
from arcade.store.file.place import data_folder
from arcade.store.store import Store


def open_menu(flags: Mapping[str, Any] = {}, first: Callable[[Session], None] | None = None) -> int:
    """`first` opens something over the menu. The player that `flags` name may be a new one."""
    name = None if flags.get("player") is None else checked_name(flags["player"])
    looks = {"theme": flags.get("theme"), "ascii": flags.get("ascii")}
    looks["sound"] = flags.get("sound") and "effects"
    require_terminal()
    # This loads curses, which `require_terminal` has just found to be there.
    from arcade.engine.terminal.base import open_terminal

    stage = Stage()
    stage.frame = Frame(screen_size())
    with closing(Store(data_folder(), stage.notify)) as store:
        session = Session(stage, store, {key: value for key, value in looks.items() if value})
        if name:
            session.switch(store.players.named(name))
        stage.push(menu := Menu(session))
        if first:
            first(session)
        elif session.is_shared and not name:
            menu.visit("players")
        if name:  # Last, so that a game that cannot be started adds nobody.
            store.players.add(name)
        with open_terminal() as terminal:
            loop.run(stage, terminal)
    with suppress(OSError):  # The terminal may have been closed.
        results = [line for text in session.parting_words for line in text.split("\n")]
        for line in [*results, *stage.unseen_notices()]:
            print(printable(line), flush=True)
    return 0
