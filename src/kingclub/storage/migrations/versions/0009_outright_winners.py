"""The seat that won a game outright, and so is placed first whatever its total."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("games", sa.Column("outright_winner", sa.Integer))
