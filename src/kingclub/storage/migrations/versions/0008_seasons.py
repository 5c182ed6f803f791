"""Seasons of score pads, and the results of their games."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    member = sa.ForeignKey("members.id", ondelete="CASCADE")
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("member_id", sa.Text, member, nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("aliases", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    season = sa.ForeignKey("seasons.id", ondelete="CASCADE")
    op.create_table(
        "season_games",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("season_id", sa.Text, season, nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
    )
