import shutil
from contextlib import closing

from huecue.stores.sqlite import FILE_NAME, SqliteStore


def copy_of_store(hub):
    """What somebody has who copies the one file as a backup."""
    backup = hub.folder / "backup"
    backup.mkdir()
    shutil.copy(hub.folder / "data" / FILE_NAME, backup)
    return closing(SqliteStore(backup))
