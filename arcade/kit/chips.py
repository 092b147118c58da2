"""Play money: a fresh stack each game, and a table limit."""

from arcade.kit.errors import Refused

STACK = 1000
BETS = range(10, 101, 10)


def affordable(chips: int) -> list[int]:
    """The bets that so many chips can cover."""
    return [bet for bet in BETS if bet <= chips]


def after_betting(chips: int, bet: int) -> int:
    """The chips that are left with the bet on the table."""
    if bet not in BETS:
        raise Refused(f"This table takes bets of {BETS[0]} to {BETS[-1]}, in tens.")
    if bet > chips:
        raise Refused(f"Your {chips} chips do not cover a bet of {bet}.")
    return chips - bet


def standing(chips: int) -> str:
    """How so many chips compare with the first stack: 'Up 70', 'Down 40', 'Even'."""
    return (
        f"{'Up' if chips > STACK else 'Down'} {abs(chips - STACK):,}" if chips != STACK else "Even"
    )


def signed(chips: int) -> str:
    """'+1,250', '-40', '0'."""
    return f"{chips:+,}" if chips else "0"
