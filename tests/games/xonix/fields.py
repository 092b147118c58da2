"""Fields and games drawn as text, and a plain flood fill to hold the labelling against."""

from arcade.games.xonix.bot import Bot
from arcade.games.xonix.field import DOWN_LEFT, LAND, SEA, count
from arcade.games.xonix.rules import levels, pickups, play
from arcade.games.xonix.rules.state import STEP, Advance, Enemy, Marker, Phase, Setup, Steer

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


def changed(game, **changes):
    """With these fields of the state or of its marker. `marker` is the marker's cell."""
    if "marker" in changes:
        changes["cell"] = changes.pop("marker")
    marker = {name: changes.pop(name) for name in Marker._fields if name in changes}
    return game._replace(marker=game.marker._replace(**marker), **changes)


def arrange(player, **changes):
    """Change the game on the screen, between two of its moves."""
    player.record.state = changed(player.state, **changes)


def game_with(*enemies, mode="classic", **changes):
    """A first level under way, with just these enemies."""
    setup = {name: changes.pop(name) for name in Setup._fields if name in changes}
    game = levels.new_game(Setup(1, mode, **setup))
    game = changed(game, enemies=enemies, phase=Phase.PLAYING, **changes)
    return game._replace(won=count(game.field, LAND))


def step(game, *moves):
    """The moves, and then the time of one of the marker's steps, unless play stops sooner.

    If all is still, the last `Advance` may be two steps long.
    """
    for move in moves:
        game = play.apply(game, move)
    length = STEP * 100 // pickups.at_work(game).marker_pace
    end, phase = (game.beat // length + 1) * length, game.phase
    while game.beat < end and game.phase is phase:
        game = play.apply(game, Advance())
    return game


def walk(game, *legs):
    """Legs are a heading and a number of steps, in turn. It stops at a crash or a cleared level."""
    for heading, steps in zip(legs[::2], legs[1::2], strict=True):
        for count_so_far in range(steps):
            if game.phase is Phase.PLAYING:
                game = step(game) if count_so_far else step(game, Steer(heading))
    return game


def rest(game, steps):
    """The time of so many ordinary steps, with no key."""
    end, phase = game.beat + steps * STEP, game.phase
    while game.beat < end and game.phase is phase:
        game = play.apply(game, Advance())
    return game


def bot_moves(game):
    """Each move of a game that the bot plays, with the state that it leads to."""
    bot = Bot()
    while not game.is_over:
        yield Advance(), (game := play.apply(game, Advance()))
        if move := bot.move(game):
            yield move, (game := play.apply(game, move))


def bot_clears(game, limit=20_000 * STEP):
    """Whether it cleared the level, and the state then."""
    for _, state in bot_moves(game):
        if state.phase is Phase.CLEARED or state.beat >= limit:
            break
    return state.phase is Phase.CLEARED, state
