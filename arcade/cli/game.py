"""`arcade GAME`: from its flags to the game."""

from argparse import Namespace

from arcade.catalog import Entry
from arcade.cli.launch import open_menu
from arcade.cli.output import print_report
from arcade.cli.records import open_store, player_named
from arcade.engine.terminal.platforms import require_terminal
from arcade.kit.errors import BadInput
from arcade.kit.text import Report
from arcade.play.about import Kept, Mode
from arcade.play.file_options import FileOptions
from arcade.shell.daily import dailies_of, today
from arcade.shell.files.recent import RecentFiles
from arcade.shell.launcher import Launcher
from arcade.shell.session import Session, Slot


def slot_for(entry: Entry, args: Namespace) -> Slot:
    options = entry.about().options.from_flags(_typed(entry, args))
    variants = [daily.variant for daily in dailies_of(entry)]
    if args.daily and (options.seating or options.picks or options.variant not in variants):
        allowed = [pair for texts in entry.about().dailies for pair in texts.items()]
        extra = [o.name for o, text in options.changed_rules if (o.name, text) not in allowed]
        raise BadInput(f"the daily game has the default options. Leave out {' and '.join(extra)}.")
    return Slot(entry, options, args.seed, today() if args.daily else "")


def _typed(entry: Entry, args: Namespace) -> dict[str, str]:
    """The options that the command line names."""
    names = (option.name for option in entry.about().options.declared)
    return {name: text for name in names if (text := getattr(args, name)) is not None}


def _progress(slot: Slot, study: Mode, player: str | None) -> Report:
    report = slot.entry.code(slot.options.changed(study.options)).report
    assert report
    with open_store() as store:
        if player is not None:
            store.players.switch(player_named(store, player))
        return report(slot.options, store.memories.of(slot.entry.name))


def open_game(entry: Entry, args: Namespace) -> int:
    about, slot = entry.about(), slot_for(entry, args)
    options = slot.options
    if about.check and args.check:
        print_report(about.check(options), args.json)
        return 0
    if about.study and args.progress:
        print_report(_progress(slot, about.study, args.player), args.json)
        return 0
    if about.reports and args.json:
        raise BadInput(f"--json goes with --{' or --'.join(about.reports)}.")
    try:
        require_terminal()
    except BadInput:
        if about.check and about.mode_of(options).kept is Kept.SCORES:
            # A bad file is the more useful thing to hear about.
            entry.code(options).rules.first_state(options, 0)
        raise

    def first(session: Session) -> None:
        Launcher(session).open(slot, new=args.new)
        kept = {o.name: options.texts[o.name] for o in options.declared if o.remembered}
        if kept.keys() & _typed(entry, args):
            session.remember(entry, kept)
        if isinstance(options, FileOptions) and options.path:
            typed = options.file_choices.keys() & _typed(entry, args)
            RecentFiles(session.store.settings).keep(options, choices=bool(typed))

    return open_menu(vars(args), first)
