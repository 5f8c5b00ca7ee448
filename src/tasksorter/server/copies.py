"""Stores the rhythms of listed runs, and refuses a copy of another player's run."""

import json
import secrets

from sqlalchemy import Connection, delete, insert, select

from tasksorter.server.policy import Policy
from tasksorter.server.referee import Ruling, unlisted
from tasksorter.server.tables import rhythms


def claim_run(connection: Connection, account: str, ruling: Ruling, policy: Policy) -> None:
    """A run belongs to whoever sent it first, who may send it again."""
    rhythm = ruling.rhythm
    known = connection.execute(select(rhythms).filter_by(deal=rhythm.deal))
    owners = {row.account for row in known if rhythm.matches(json.loads(row.beats), policy)}
    if account in owners:
        return
    if owners:
        raise unlisted("it is a copy of another player's")
    own = {"account": account, "board": ruling.board, "edition": ruling.edition}
    run = {"score": ruling.score, "deal": rhythm.deal, "beats": json.dumps(rhythm.beats)}
    connection.execute(insert(rhythms), {**own, **run, "id": secrets.token_hex(8)})
    best = select(rhythms.c.id).filter_by(**own).order_by(rhythms.c.score.desc())
    kept = best.limit(policy.kept_rhythms)
    connection.execute(delete(rhythms).filter_by(**own).where(rhythms.c.id.not_in(kept)))
