"""Each member's house rules for King's Cup."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    member = sa.ForeignKey("members.id", ondelete="CASCADE")
    op.create_table(
        "cup_settings",
        sa.Column("member_id", sa.Text, member, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
    )
