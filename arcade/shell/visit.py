"""The shell's side of a `Visit`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

from arcade.engine.scene import Scene
from arcade.kit.errors import BadInput
from arcade.kit.memory import Memory
from arcade.play.game import AnyGame
from arcade.shell.games import replayed_game
from arcade.shell.request import Request
from arcade.store.store import Store


class _Host(Protocol):
    store: Store

    def launch(self, request: Request, *, instead_of: Scene | None = None) -> None: ...
    def watch(self, game: AnyGame) -> None: ...


class HostedVisit:
    def __init__(self, host: _Host, request: Request) -> None:
        self._host, self._store, self._request = host, host.store, request
        self._game, self.options = request.entry.name, request.options
        self.memory: Memory = self._store.memories.of(self._game)

    def play(self, texts: Mapping[str, str], instead_of: Scene | None = None) -> None:
        request = self._request._replace(options=self.options.changed(texts))
        self._host.launch(request, instead_of=instead_of)

    def best(self, texts: Mapping[str, str]) -> tuple[str, str] | None:
        top = self._store.scores.top(self._game, self.options.changed(texts).variant, 1)
        return (top[0].name, top[0].reached) if top else None

    def watch(self, game: AnyGame) -> None:
        self._host.watch(game)

    def watch_best(self, texts: Mapping[str, str]) -> bool:
        replays, player = self._store.replays, self._store.players.current.id
        run = replays.best(self._game, player, self.options.changed(texts).variant)
        with suppress(BadInput):
            if data := run and replays.get(run):
                self.watch(replayed_game(data))
                return True
        return False
