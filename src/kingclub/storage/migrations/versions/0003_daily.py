"""The game of the day."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "daily_days",
        sa.Column("date", sa.Text, primary_key=True),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("master_record", sa.Text),
    )
    member = sa.ForeignKey("members.id", ondelete="CASCADE")
    op.create_table(
        "daily_attempts",
        sa.Column("date", sa.Text, sa.ForeignKey("daily_days.date"), primary_key=True),
        sa.Column("member_id", sa.Text, member, primary_key=True, index=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("game_id", sa.Text, nullable=False, index=True),
        sa.Column("repeated", sa.Boolean, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("scores", sa.Text, nullable=False),
        sa.Column("record", sa.Text),
    )
