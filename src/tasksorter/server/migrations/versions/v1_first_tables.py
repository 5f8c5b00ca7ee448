"""The first tables, and the row-level security of players' documents."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def _key(name: str) -> Column[str]:
    return Column(name, Text, primary_key=True)


def _needed(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _owner(*, primary_key: bool) -> Column[str]:
    key = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account", Text, key, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "accounts",
        _key("id"),
        Column("name_key", Text, nullable=False, unique=True),
        *_needed(Text, "name", "password_hash", "recovery_hash"),
        *_needed(BigInteger, "created_at", "signed_in_at"),
    )
    op.create_table(
        "tokens", _key("hash"), _owner(primary_key=False), *_needed(BigInteger, "created_at")
    )
    op.create_index("tokens_by_account", "tokens", ["account"])
    op.create_table(
        "throttles", _key("key"), *_needed(Integer, "used"), *_needed(BigInteger, "until")
    )
    op.create_table(
        "documents",
        _owner(primary_key=True),
        _key("kind"),
        *_needed(BigInteger, "revision", "saved_at"),
        *_needed(Text, "body"),
    )
    op.create_table(
        "backups",
        _key("id"),
        _owner(primary_key=False),
        *_needed(BigInteger, "number", "saved_at"),
        *_needed(Text, "kind", "body"),
    )
    op.create_index("backups_by_account", "backups", ["account", "kind"])
    op.create_table(
        "scores",
        _owner(primary_key=True),
        _key("board"),
        _key("edition"),
        *_needed(BigInteger, "score", "set_at"),
        Column("gear", Text),
        *_needed(Text, "replay"),
    )
    op.create_index("scores_by_board", "scores", ["board", "edition", "score"])
    op.create_table("achievements", _owner(primary_key=True), _key("badge"))
    op.create_table(
        "tickets",
        _owner(primary_key=True),
        *_needed(Text, "edition"),
        *_needed(BigInteger, "created_at", "seen_at"),
        *(Column(name, Text) for name in ("room", "match", "process", "address")),
    )
    if op.get_bind().dialect.name == "postgresql":
        for table in ("documents", "backups"):
            op.execute(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")
            # Without FORCE, the role that owns a table would be exempt.
            op.execute(f"ALTER TABLE {table} FORCE ROW LEVEL SECURITY")
            op.execute(
                f"CREATE POLICY own_rows ON {table}"
                " USING (account = current_setting('task_sorter.account', true))"
            )
