"""A hand-off says who waits and who has taken it, and outlasts its time-out."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

FROM_ITS_TURN = """
UPDATE handoffs SET
    asked = number,
    private = (SELECT private FROM turns WHERE id = number),
    waiting = (SELECT created FROM turns WHERE id = number)
WHERE EXISTS (SELECT 1 FROM turns WHERE id = number)
"""
ANSWERED = """
UPDATE handoffs SET waiting = 0 WHERE 'from staff: ' = (
    SELECT substr(key, 1, 12) FROM turns WHERE turns.conversation = handoffs.conversation ORDER BY id DESC LIMIT 1
)
"""


def upgrade() -> None:
    op.add_column("handoffs", sa.Column("asked", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("handoffs", sa.Column("private", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("handoffs", sa.Column("waiting", sa.Double, nullable=False, server_default="0"))
    for name in ("taken_by", "missed"):
        op.add_column("handoffs", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.execute(FROM_ITS_TURN)
    op.execute(ANSWERED)
