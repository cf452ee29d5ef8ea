"""Where rooms are kept: SQLite or Redis, behind the interface in `store.py`."""
