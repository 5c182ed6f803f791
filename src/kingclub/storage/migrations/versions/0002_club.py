"""The books, the archive of games, and visitors from floppies."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _member() -> sa.Column[str]:
    owner = sa.ForeignKey("members.id", ondelete="CASCADE")
    return sa.Column("member_id", sa.Text, owner, primary_key=True)


def upgrade() -> None:
    _extend_members()
    _create_archive()
    _create_books()


def _extend_members() -> None:
    for name in ("handle", "link_hash"):
        op.add_column("members", sa.Column(name, sa.Text))
        op.create_index(f"ix_members_{name}", "members", [name], unique=True)
    counters = {"balance": sa.BigInteger, "games": sa.Integer, "chocolates": sa.Integer}
    for name, kind in counters.items():
        op.add_column("members", sa.Column(name, kind, nullable=False, server_default="0"))
    op.create_index("ix_members_balance", "members", ["balance", "name_key"])
    db = op.get_bind()
    give_handle = sa.text("UPDATE members SET handle = :handle WHERE id = :id")
    for member_id in db.scalars(sa.text("SELECT id FROM members")).all():
        db.execute(give_handle, {"handle": secrets.token_hex(8), "id": member_id})


def _create_archive() -> None:
    op.create_table(
        "rule_texts",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("rules_name", sa.Text, nullable=False),
        sa.Column("rules_digest", sa.Text, sa.ForeignKey("rule_texts.digest"), nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False, index=True),
        sa.Column("record", sa.LargeBinary, nullable=False),
    )
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    member = sa.ForeignKey("members.id", ondelete="SET NULL")
    op.create_table(
        "game_seats",
        sa.Column("game_id", sa.Text, game, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("member_id", sa.Text, member, index=True),
        sa.Column("character", sa.Text),
        sa.Column("total", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def _create_books() -> None:
    op.create_table(
        "bookings",
        _member(),
        sa.Column("game_id", sa.Text, primary_key=True, index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("dollars", sa.Integer, nullable=False),
        sa.Column("forfeit", sa.Boolean, nullable=False),
        sa.Column("balance_after", sa.BigInteger, nullable=False),
        sa.Column("rank_after", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "contract_totals",
        _member(),
        sa.Column("contract", sa.Text, primary_key=True),
        sa.Column("deals", sa.Integer, nullable=False),
        sa.Column("dollars", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "visitors",
        sa.Column("handle", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("balance", sa.BigInteger, nullable=False, index=True),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table("departed", sa.Column("handle", sa.Text, primary_key=True))
