"""The tables of the SQLite file, as the steps that lead from each stored format to the next."""

import sqlite3

_STEPS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        version INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        record BLOB NOT NULL
    );
    CREATE TABLE receipts (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        receipt TEXT NOT NULL,
        version INTEGER NOT NULL,
        PRIMARY KEY (code, receipt)
    ) WITHOUT ROWID;
    """,
    # An older room's record stays as it is, and its `house` is filled in when it next changes.
    """
    ALTER TABLE rooms ADD COLUMN house TEXT;
    CREATE TABLE houses (
        id TEXT PRIMARY KEY,
        expires INTEGER NOT NULL,
        record BLOB NOT NULL
    );
    CREATE TABLE games (
        house TEXT NOT NULL REFERENCES houses ON DELETE CASCADE,
        id TEXT NOT NULL,
        ended INTEGER NOT NULL,
        record BLOB NOT NULL,
        PRIMARY KEY (house, id)
    );
    CREATE INDEX games_by_date ON games (house, ended, id);
    """,
    # Format 3 changes records too, and each is brought forward when it is read.
    """
    CREATE TABLE staged_games (
        house TEXT NOT NULL,
        id TEXT NOT NULL,
        ended INTEGER,
        record BLOB,
        PRIMARY KEY (house, id)
    );
    CREATE TABLE committed_stages (house TEXT PRIMARY KEY);
    """,
)
FORMAT = len(_STEPS)


def migrate(db: sqlite3.Connection, stored_format: int) -> None:
    """It is one transaction, so a kill leaves the file in the format that it had."""
    if stored_format < FORMAT:
        steps = "".join(_STEPS[max(0, stored_format) :])
        db.executescript(f"BEGIN; {steps} PRAGMA user_version = {FORMAT}; COMMIT;")
