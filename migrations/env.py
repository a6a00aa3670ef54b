"""Runs the migrations inside the transaction that bot.storage.migrate has opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
