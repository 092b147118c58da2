"""From the command line to the full screen, and back."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from arcade.catalog import Entry
from arcade.engine import loop
from arcade.engine.canvas import Frame
from arcade.engine.probe import printable, require_terminal, screen_size
from arcade.engine.stage import Stage
from arcade.kit.errors import BadInput
from arcade.play.options import changed_rules, completed
from arcade.shell.daily import today
from arcade.shell.menu import Menu
from arcade.shell.session import Request, Session
from arcade.store.database import data_folder
from arcade.store.store import Store

if TYPE_CHECKING:
    from argparse import Namespace


def open_menu(
    theme: str | None = None, ascii: bool = False, first: Callable[[Session], None] | None = None
) -> int:
    require_terminal()
    from arcade.engine.terminal import open_terminal

    stage = Stage()
    stage.frame = Frame(screen_size())
    with closing(Store(data_folder(), stage.notify)) as store:
        session = Session(stage, store)
        stored = stage.preferences
        stage.preferences = stored._replace(
            theme=theme or stored.theme, ascii=ascii or stored.ascii
        )
        stage.push(Menu(session))
        if first:
            first(session)
        with open_terminal() as terminal:
            loop.run(stage, terminal)
    with suppress(OSError):  # The terminal may have been closed.
        for line in [*session.parting_words, *stage.unseen_notices()]:
            print(printable(line), flush=True)
    return 0


def request_for(entry: Entry, args: "Namespace") -> Request:
    declared = entry.about().options
    typed = ((option, getattr(args, option.name)) for option in declared)
    given = {option.name: option.read(text) for option, text in typed if text is not None}
    if args.daily and (changes := changed_rules(declared, given)):
        raise BadInput(f"the daily game has the default options. Leave out {changes[0][0].name}.")
    return Request(entry, given, args.seed, today() if args.daily else "")


def open_game(entry: Entry, args: "Namespace") -> int:
    about, request = entry.about(), request_for(entry, args)
    options = completed(about.options, request.options)
    if about.check and args.check:
        from arcade.cli.parser import print_report

        print_report(about.check(options), args.json)
        return 0
    if about.check and args.json:
        raise BadInput("--json goes with --check.")
    try:
        require_terminal()
    except BadInput:
        if about.check:
            entry.game().start(options, 0)  # A bad file is the more useful thing to hear about.
        raise

    def first(session: Session) -> None:
        session.open(request, new=args.new)
        if any(option.remembered and option.name in request.options for option in about.options):
            session.remember(
                entry, {o.name: options[o.name] for o in about.options if o.remembered}
            )

    return open_menu(args.theme, args.ascii, first)
