"""What the screens say about a level from a file."""

from arcade.engine.canvas import Line
from arcade.kit.text import as_clock

from ..progress import Standing
from ..rules.bosses import BOSSES
from ..rules.state import Goal, Plan

_TASKS = {
    "percent": "win {percent}% of the sea",
    "beacons": "enclose every beacon",
    "turrets": "enclose every turret",
    "split": "split the balls apart",
    "boss": "beat the {boss}",
}
_COUNTED = {"percent": "Land", "beacons": "Beacons", "turrets": "Turrets", "split": "Apart"}


def task(plan: Plan) -> str:
    """'Enclose every beacon, and win 60% of the sea.'"""
    tasks = (_TASKS[goal].format(percent=plan.percent, boss=plan.boss) for goal in plan.goals)
    return f"{', and '.join(tasks).capitalize()}."


def label(goal: Goal, plan: Plan) -> str:
    return _COUNTED.get(goal.name) or BOSSES[plan.boss].name


def count(goal: Goal) -> str:
    if goal.name == "boss":
        return f"{100 * goal.done // goal.needed}% beaten"
    return (
        f"{goal.done}% of {goal.needed}" if goal.name == "percent" else f"{goal.done}/{goal.needed}"
    )


def title(number: int, plan: Plan) -> str:
    return f"{number}. {plan.name}" if number else plan.name


def lead(tenths: int) -> tuple[str, str]:
    """Over the best run."""
    if not tenths:
        return "dead level", "text bold"
    word, role = ("ahead", "good") if tenths > 0 else ("behind", "danger")
    return f"{abs(tenths) / 10:.1f}s {word}", f"{role} bold"


def star(is_won: bool) -> tuple[str, str]:
    return ("★", "gold bold") if is_won else ("·", "muted")


def feats(plan: Plan, standing: Standing) -> list[Line]:
    """The three stars, each with what it is for."""
    names = "Clear it", f"Beat par, {as_clock(plan.par)}", "Lose no life"
    return [
        [star(is_won), (f" {name}", "text" if is_won else "muted")]
        for name, is_won in zip(names, standing.stars, strict=True)
    ]
