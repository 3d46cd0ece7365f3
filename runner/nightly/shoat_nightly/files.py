"""Small JSON files that are whole or absent, whenever the machine stops."""

import json
import os
from pathlib import Path


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def write_json(path: Path, value: object) -> None:
    draft = draft_of(path)
    try:
        with draft.open("w") as file:
            json.dump(value, file, indent=2)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # That of a write names no file, and so no disk.
        raise OSError(error.errno, error.strerror, str(path)) from error
    draft.replace(path)
