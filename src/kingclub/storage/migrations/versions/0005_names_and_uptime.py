"""Names that look alike, and the record of when the club was open."""

import sqlalchemy as sa
from alembic import op

from kingclub.lookalikes import skeleton

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("members", sa.Column("name_skeleton", sa.Text))
    op.create_index("ix_members_name_skeleton", "members", ["name_skeleton"])
    db = op.get_bind()
    named = db.execute(sa.text("SELECT id, name FROM members WHERE name IS NOT NULL"))
    if rows := [{"id": member_id, "skeleton": skeleton(name)} for member_id, name in named]:
        db.execute(sa.text("UPDATE members SET name_skeleton = :skeleton WHERE id = :id"), rows)
    op.create_table(
        "uptime",
        sa.Column("started_at", sa.Double, primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
    )
