"""The pads that each member has opened. A pad that is stored already goes to its keeper."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    member = sa.ForeignKey("members.id", ondelete="CASCADE")
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "pad_visits",
        sa.Column("member_id", sa.Text, member, primary_key=True),
        sa.Column("table_id", sa.Text, table, primary_key=True, index=True),
    )
    db = op.get_bind()
    openings = sa.text(
        "SELECT table_id, body FROM tables JOIN events ON table_id = id"
        " WHERE kind = 'pad' AND seq = 0"
    )
    visit = sa.text("INSERT INTO pad_visits SELECT id, :table_id FROM members WHERE id = :keeper")
    for table_id, body in db.execute(openings).all():
        db.execute(visit, {"table_id": table_id, "keeper": json.loads(body)["keeper"]})
