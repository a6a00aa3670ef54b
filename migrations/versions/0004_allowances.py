"""What each user has sent today, and quick ways to the cards that wait and to the turns that quote."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("messages", "characters"):
        op.add_column("spending", sa.Column(name, sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("turns", sa.Column("quotes", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("""UPDATE turns SET quotes = true WHERE incoming LIKE '%"quote":"%'""")

    has_card, quotes = sa.text("confirmation = 'pending'"), sa.text("quotes")
    op.create_index("turns_with_card", "turns", ["user_id", "id"], sqlite_where=has_card, postgresql_where=has_card)
    op.create_index("turns_that_quote", "turns", ["id"], sqlite_where=quotes, postgresql_where=quotes)
