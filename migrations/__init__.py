"""Alembic migrations. The program runs them when it starts."""
