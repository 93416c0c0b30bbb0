"""The store: SQLModel tables on SQLite or PostgreSQL, migrated by Alembic."""
