"""What customers wait to hear of."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "watches",
        sa.Column("user_id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("awaited", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("watched", sa.Text, nullable=False),
        sa.Column("recipient", sa.Text, nullable=False),
        sa.Column("news", sa.Text, nullable=False, server_default=""),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("looked", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    has_news = sa.text("news <> ''")
    op.create_index("watches_of_subject", "watches", ["subject"])
    op.create_index("watches_by_look", "watches", ["looked"])
    op.create_index("watches_with_news", "watches", ["platform"], sqlite_where=has_news, postgresql_where=has_news)
