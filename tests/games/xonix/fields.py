"""Fields and games drawn as text, and a plain flood fill to hold the labelling against."""

from arcade.games.xonix import levels, rules
from arcade.games.xonix.bot import Bot, look
from arcade.games.xonix.field import DOWN_LEFT, LAND, SEA, count
from arcade.games.xonix.state import Enemy, Phase, Setup

FAR_RIGHT = Enemy("ball", (76, 4), DOWN_LEFT, mood="asleep")


def field_of(picture):
    return tuple(row.encode() for row in picture.split())


def flood_fill(field):
    """The sea's components, each a set of cells."""
    unseen = {(x, y) for y, row in enumerate(field) for x, cell in enumerate(row) if cell == SEA}
    ponds = []
    while unseen:
        pond = [unseen.pop()]
        for x, y in pond:
            for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if cell in unseen:
                    unseen.remove(cell)
                    pond.append(cell)
        ponds.append(frozenset(pond))
    return ponds


def game_with(*enemies, mode="classic", **changes):
    """A first level under way, with just these enemies."""
    setup = {name: changes.pop(name) for name in Setup._fields if name in changes}
    game = levels.new_game(Setup(1, mode, **setup))
    game.enemies, game.phase = enemies, Phase.PLAYING
    for name, value in changes.items():
        setattr(game, name, value)
    game.won = count(game.field, LAND)
    return game


def walk(game, *legs):
    """Legs are a heading and a number of steps, in turn. It stops at a crash or a cleared level."""
    for heading, steps in zip(legs[::2], legs[1::2], strict=True):
        for step in range(steps):
            if game.phase is Phase.PLAYING:
                game = rules.step(game, None if step else heading)
    return game


def bot_steps(game):
    """Each move of the bot with the state that it leads to, until the game is over."""
    bot = Bot()
    while game.phase is not Phase.OVER:
        turn = bot.turn(look(game))
        game = rules.step(game, turn)
        yield turn, game


def bot_clears(game, limit=20_000):
    """Whether it cleared the level, and the state then."""
    for steps, (_, state) in enumerate(bot_steps(game)):
        if state.phase is Phase.CLEARED or steps == limit:
            break
    return state.phase is Phase.CLEARED, state
