"""Reviews, uploaded records, and where games in progress are to be found."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "deal_reviews",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("contract", sa.Text),
        sa.Column("dollars", sa.Double, nullable=False),
        sa.Column("options", sa.LargeBinary, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
    )
    member = sa.ForeignKey("members.id", ondelete="CASCADE")
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("member_id", sa.Text, member, index=True),
        sa.Column("record", sa.LargeBinary, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "game_tables",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, table, nullable=False, index=True),
    )
