"""The folder of a SQLite club."""

from pathlib import Path

from platformdirs import user_data_path


def default_folder() -> Path:
    return user_data_path("kingclub", appauthor=False)
