"""Members, their browsers, tables and their events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _owned_by(column: str, table: str, index: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(column, sa.Text, owner, primary_key=True, index=index)


def upgrade() -> None:
    op.create_table(
        "members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "browser_members",
        sa.Column("browser_hash", sa.Text, primary_key=True),
        _owned_by("member_id", "members", index=True),
        sa.Column("chosen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("public", sa.Boolean, nullable=False),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
        sa.Index("ix_tables_public", "public", "created_at"),
    )
    op.create_table(
        "table_members",
        _owned_by("table_id", "tables"),
        sa.Column("member_id", sa.Text, primary_key=True, index=True),
    )
    op.create_table(
        "events",
        _owned_by("table_id", "tables"),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("command_key", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
