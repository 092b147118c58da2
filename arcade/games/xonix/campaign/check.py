"""`--check`: what was read from a level's file, and whether the bot wins it."""

from collections import Counter

from arcade.kit.text import Report, plural

from ..bot import Bot, played
from ..progress import as_time
from ..rules import hazards, level_file, levels
from ..rules.state import Phase
from ..view import level_text

_SEEDS = 3


def report(level: str) -> Report:
    plan = level_file.read_level(level)
    first = levels.planned_game(plan, 0)
    tries = (played(Bot(), levels.planned_game(plan, seed)) for seed in range(_SEEDS))
    won = next((game for game in tries if game.phase is Phase.WON), None)
    kinds = [enemy.kind for enemy in first.enemies] + [
        hazards.THING_KINDS[t.sign] for t in first.things
    ]
    counts = Counter(kinds)
    settings = {key: value for key, value in plan._asdict().items() if key != "rows"}
    size = {"width": first.setup.width, "height": first.setup.height}
    bot = {"bot_won": won is not None, "bot_seconds": won and won.tenths / 10}
    optional = {key: settings[key] for key in ("tide", "sight", "boss") if settings[key]}
    shown = {key: settings[key] for key in ("par", "lives", "speed", "pace", "picture")} | optional
    lines = [
        f"{plan.name}: {size['width']} by {size['height']} cells, {first.first_sea:,} of them sea.",
        f"Goal: {level_text.task(plan)}",
        f"In it: {', '.join(plural(n, kind) for kind, n in counts.items()) or 'no ball'}.",
        f"Settings: {', '.join(f'{key} {value}' for key, value in shown.items())}.",
        f"The bot won it in {as_time(won.tenths)}."
        if won
        else f"The bot did not win it in {_SEEDS} tries. A person still may.",
    ]
    return Report("\n".join(lines), settings | size | {"counts": counts} | bot)
