"""The database: SQLAlchemy Core and Alembic, for SQLite and PostgreSQL."""
