"""No two players have one name."""

from arcade.kit.errors import BadInput
from arcade.store.players import Players


def check_is_free(players: Players, name: str, owner: str) -> None:
    """Raise BadInput if a player other than `owner`, an id, has this name."""
    if (other := players.find(name)) and other.id != owner:
        raise BadInput(f"{other.name} is another player. Choose another name.")
