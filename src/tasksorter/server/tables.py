"""The tables as the queries see them. Any change here needs a new file in migrations/versions."""

from functools import partial

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()


def _part_of(name: str, table: str, *, primary_key: bool = False) -> Column[str]:
    """A column that names a row of `table`. Deleting that row deletes this one."""
    key = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Text, key, primary_key=primary_key, nullable=False)


_owner = partial(_part_of, "account", "accounts")


accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("signed_in_at", BigInteger, nullable=False),
)

name_looks = Table(
    "name_looks",
    metadata,
    _owner(primary_key=True),
    Column("look", Text, primary_key=True),
    Index("name_looks_by_look", "look"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _owner(primary_key=False),
    Column("created_at", BigInteger, nullable=False),
    Index("tokens_by_account", "account"),
)

throttles = Table(
    "throttles",
    metadata,
    Column("key", Text, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("until", BigInteger, nullable=False),
)

documents = Table(
    "documents",
    metadata,
    _owner(primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
)

backups = Table(
    "backups",
    metadata,
    Column("id", Text, primary_key=True),
    _owner(primary_key=False),
    Column("kind", Text, nullable=False),
    Column("number", BigInteger, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Index("backups_by_account", "account", "kind"),
)

attempts = Table(
    "attempts",
    metadata,
    _owner(primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("id", Text, nullable=False),
    Column("body", Text, nullable=False),
    Index("attempts_by_id", "account", "id", unique=True),
)

history_resets = Table(
    "history_resets",
    metadata,
    _owner(primary_key=True),
    Column("reset_at", BigInteger, nullable=False),
)

scores = Table(
    "scores",
    metadata,
    _owner(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("edition", Text, primary_key=True),
    Column("score", BigInteger, nullable=False),
    Column("set_at", BigInteger, nullable=False),
    Column("gear", Text),
    Column("replay", Text, nullable=False),
    Index("scores_by_board", "board", "edition", "score"),
)

rhythms = Table(
    "rhythms",
    metadata,
    _owner(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("edition", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("score", BigInteger, nullable=False),
    Column("deal", Text, nullable=False),
    Column("beats", Text, nullable=False),
    Index("rhythms_by_deal", "deal"),
)

achievements = Table(
    "achievements",
    metadata,
    _owner(primary_key=True),
    Column("badge", Text, primary_key=True),
)

tickets = Table(
    "tickets",
    metadata,
    _owner(primary_key=True),
    Column("edition", Text, nullable=False),
    Column("room", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("match", Text),
    Column("process", Text),
    Column("address", Text),
)

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("key", Text, nullable=False, unique=True),
    Column("created_at", BigInteger, nullable=False),
)

pupils = Table(
    "pupils",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("class_id", "classes"),
    Column("name", Text, nullable=False),
    Column("pin", Text, nullable=False),
    Column("home_code", Text, nullable=False),
    Column("help", Text, nullable=False),
    Column("signed_in_at", BigInteger),
    Column("last_round", Text),
    Index("pupils_by_class", "class_id"),
)

pupil_tokens = Table(
    "pupil_tokens",
    metadata,
    _part_of("pupil", "pupils", primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Index("pupil_tokens_by_hash", "hash"),
)

pupil_computers = Table(
    "pupil_computers",
    metadata,
    _part_of("pupil", "pupils", primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
)

class_work = Table(
    "class_work",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("class_id", "classes"),
    Column("number", BigInteger, nullable=False),
    Column("label", Text, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("sealed", Text, nullable=False),
    Index("class_work_by_class", "class_id"),
)

tries = Table(
    "tries",
    metadata,
    _part_of("work", "class_work", primary_key=True),
    _part_of("pupil", "pupils", primary_key=True),
    Column("id", Text, primary_key=True),
    Column("arrival", Integer, nullable=False),
    Column("marked", Text, nullable=False),
    Index("tries_by_pupil", "pupil"),
)

results = Table(
    "results",
    metadata,
    _part_of("pupil", "pupils", primary_key=True),
    _part_of("work", "class_work", primary_key=True),
    Column("standing", Text, nullable=False),
)

live_rounds = Table(
    "live_rounds",
    metadata,
    _part_of("class_id", "classes", primary_key=True),
    _part_of("work", "class_work"),
    Column("number", Integer, nullable=False),
    Column("shown", Text, nullable=False),
    Column("trays", Text, nullable=False),
    Column("stepped_at", BigInteger, nullable=False),
)

live_answers = Table(
    "live_answers",
    metadata,
    _part_of("work", "class_work", primary_key=True),
    Column("number", Integer, primary_key=True),
    _part_of("pupil", "pupils", primary_key=True),
    Column("box", Text, nullable=False),
    Index("live_answers_by_pupil", "pupil"),
)

teacher_keys = Table(
    "teacher_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
)

teacher_documents = Table(
    "teacher_documents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
)
