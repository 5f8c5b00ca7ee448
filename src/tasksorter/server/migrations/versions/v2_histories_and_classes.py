"""Card histories and classes, and how each existing name looks and each listed run was timed."""

import json
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text, text

from tasksorter.content.catalogue import load_catalogue
from tasksorter.errors import GameError
from tasksorter.protocol.documents import Json
from tasksorter.protocol.relay_replay import is_relay_replay, relay_from_json
from tasksorter.protocol.replay import replay_from_json
from tasksorter.rules.modes import round_of
from tasksorter.rules.recording import play_back
from tasksorter.server.names import lookalike_keys
from tasksorter.server.rhythm import Rhythm, relay_rhythm, sorting_rhythm

revision = "2"
down_revision = "1"


def _keys(*names: str) -> list[Column[Any]]:
    owner = ForeignKey("accounts.id", ondelete="CASCADE")
    others = (Column(name, Text, primary_key=True) for name in names)
    return [Column("account", Text, owner, primary_key=True), *others]


def upgrade() -> None:
    name_looks = op.create_table("name_looks", *_keys("look"))
    op.create_index("name_looks_by_look", "name_looks", ["look"])
    rhythms = op.create_table(
        "rhythms",
        *_keys("board", "edition", "id"),
        Column("score", BigInteger, nullable=False),
        Column("deal", Text, nullable=False),
        Column("beats", Text, nullable=False),
    )
    op.create_index("rhythms_by_deal", "rhythms", ["deal"])
    op.bulk_insert(name_looks, _looks())
    op.bulk_insert(rhythms, _rhythms())
    _add_histories()
    _add_classes()
    _add_work()
    _add_teacher()


def _add_histories() -> None:
    op.create_table(
        "attempts",
        *_keys(),
        Column("number", BigInteger, primary_key=True),
        Column("id", Text, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_index("attempts_by_id", "attempts", ["account", "id"], unique=True)
    op.create_table("history_resets", *_keys(), Column("reset_at", BigInteger, nullable=False))
    if op.get_bind().dialect.name == "postgresql":
        for table in ("attempts", "history_resets"):
            op.execute(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")
            op.execute(f"ALTER TABLE {table} FORCE ROW LEVEL SECURITY")
            op.execute(
                f"CREATE POLICY own_rows ON {table}"
                " USING (account = current_setting('task_sorter.account', true))"
            )


def _part_of(name: str, table: str, *, primary_key: bool = False) -> Column[str]:
    key = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Text, key, primary_key=primary_key, nullable=False)


def _required(kind: type[Text | Integer], *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _add_classes() -> None:
    op.create_table(
        "classes",
        Column("id", Text, primary_key=True),
        *_required(Text, "name"),
        Column("key", Text, nullable=False, unique=True),
        *_required(BigInteger, "created_at"),
    )
    op.create_table(
        "pupils",
        Column("id", Text, primary_key=True),
        _part_of("class_id", "classes"),
        *_required(Text, "name", "pin", "home_code", "help"),
        Column("signed_in_at", BigInteger),
        Column("last_round", Text),
    )
    op.create_index("pupils_by_class", "pupils", ["class_id"])
    for table in ("pupil_tokens", "pupil_computers"):
        op.create_table(
            table,
            _part_of("pupil", "pupils", primary_key=True),
            Column("hash", Text, primary_key=True),
            *_required(BigInteger, "number"),
        )
    op.create_index("pupil_tokens_by_hash", "pupil_tokens", ["hash"])


def _add_work() -> None:
    op.create_table(
        "class_work",
        Column("id", Text, primary_key=True),
        _part_of("class_id", "classes"),
        *_required(BigInteger, "number"),
        *_required(Integer, "rules"),
        *_required(Text, "label", "sealed"),
    )
    op.create_index("class_work_by_class", "class_work", ["class_id"])
    op.create_table(
        "tries",
        _part_of("work", "class_work", primary_key=True),
        _part_of("pupil", "pupils", primary_key=True),
        Column("id", Text, primary_key=True),
        *_required(Integer, "arrival"),
        *_required(Text, "marked"),
    )
    op.create_index("tries_by_pupil", "tries", ["pupil"])
    op.create_table(
        "results",
        _part_of("pupil", "pupils", primary_key=True),
        _part_of("work", "class_work", primary_key=True),
        *_required(Text, "standing"),
    )
    op.create_table(
        "live_rounds",
        _part_of("class_id", "classes", primary_key=True),
        _part_of("work", "class_work"),
        *_required(Integer, "number"),
        *_required(Text, "shown", "trays"),
        *_required(BigInteger, "stepped_at"),
    )
    op.create_table(
        "live_answers",
        _part_of("work", "class_work", primary_key=True),
        Column("number", Integer, primary_key=True),
        _part_of("pupil", "pupils", primary_key=True),
        *_required(Text, "box"),
    )
    op.create_index("live_answers_by_pupil", "live_answers", ["pupil"])


def _add_teacher() -> None:
    op.create_table(
        "teacher_keys",
        Column("hash", Text, primary_key=True),
        *_required(Text, "kind"),
        *_required(BigInteger, "made_at"),
    )
    op.create_table(
        "teacher_documents",
        Column("id", Text, primary_key=True),
        *_required(Text, "kind", "body"),
        *_required(BigInteger, "saved_at"),
    )


def _looks() -> list[Json]:
    accounts = op.get_bind().execute(text("SELECT id, name FROM accounts"))
    return [
        {"account": row.id, "look": look} for row in accounts for look in lookalike_keys(row.name)
    ]


def _rhythms() -> list[Json]:
    asking = text("SELECT account, board, edition, score, replay FROM scores")
    rows = []
    for score in op.get_bind().execute(asking).mappings():
        row = dict(score)
        try:
            rhythm = _rhythm(json.loads(row.pop("replay")))
        except GameError:
            continue  # its level has gone, so no copy of it can be listed
        rows.append({**row, "id": "0", "deal": rhythm.deal, "beats": json.dumps(rhythm.beats)})
    return rows


def _rhythm(replay: Json) -> Rhythm:
    if is_relay_replay(replay):
        return relay_rhythm(relay_from_json(replay))
    catalogue = load_catalogue()
    return sorting_rhythm(round_of(play_back(replay_from_json(replay, catalogue), catalogue)))
