"""Each user's cart, and where a conversation stands after each turn."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("turns", sa.Column("dialogue", sa.Text, nullable=False, server_default="null"))
    op.create_table(
        "carts", sa.Column("user_id", sa.Text, primary_key=True), sa.Column("cart", sa.Text, nullable=False)
    )
