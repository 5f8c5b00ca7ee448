"""The matches that this process owns. They live in memory, so a restart voids them."""

import asyncio
import logging
import secrets

from tasksorter.rules.catalogue import Catalogue
from tasksorter.server.accounts import Player
from tasksorter.server.duels.match import Match
from tasksorter.server.policy import Policy

_log = logging.getLogger(__name__)


class MatchRegistry:
    def __init__(self, policy: Policy) -> None:
        self.by_id: dict[str, Match] = {}
        self._policy = policy

    def open(self, players: tuple[Player, Player], catalogue: Catalogue) -> str:
        """Any thread may call this. Everything else about a match happens on the event loop."""
        match_id = secrets.token_hex(16)
        self.by_id[match_id] = Match(players, catalogue, self._policy)
        return match_id

    async def tick_forever(self) -> None:
        while True:
            await asyncio.sleep(self._policy.tick_ms / 1000)
            for match_id, match in self.by_id.copy().items():
                try:
                    match.tick()
                except Exception:  # a fault in one match must not stop the others
                    _log.exception("A match failed, and is void.")
                    match.closed = True
                if match.closed:
                    del self.by_id[match_id]
