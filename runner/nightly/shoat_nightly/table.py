"""Reads a TOML table key by key, so that each complaint names its key."""

import difflib
import json
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from .errors import Refusal


class Table:
    def __init__(self, values: dict[str, Any], file: Path, name: str = "") -> None:
        self.values = values
        self.file = file
        self.name = name

    def full_name(self, key: str) -> str:
        shown = key if re.fullmatch(r"[\w-]+", key) else json.dumps(key)
        return f"{self.name}.{shown}" if self.name else shown

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise Refusal(f"{self.file}: {self.full_name(key)}: {problem}")

    def refuse_value(self, key: str, expected: str) -> NoReturn:
        if key not in self.values:
            self.refuse(key, f"this key is missing; expected {expected}")
        self.refuse(key, f"expected {expected}, found {json.dumps(self.values[key], default=str)}")

    def allow(self, *keys: str) -> "Table":
        for key in (key for key in self.values if key not in keys):
            close = difflib.get_close_matches(key, keys, n=1)
            hint = f"did you mean '{close[0]}'?" if close else f"expected {', '.join(keys)}"
            self.refuse(key, f"unknown key; {hint}")
        return self

    def table(self, key: str) -> "Table":
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            self.refuse_value(key, "a table")
        return Table(values, self.file, self.full_name(key))

    def text(self, key: str, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if not is_text(value):
            self.refuse_value(key, "a string")
        return str(value)

    def word(self, key: str, default: str | None = None) -> str:
        """Text that means nothing when it is empty, such as a path or a name."""
        if self.values.get(key) == "":
            self.refuse_value(key, "a string that is not empty")
        return self.text(key, default)

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        if self.text(key, default) not in choices:
            self.refuse_value(key, " or ".join(f'"{choice}"' for choice in choices))
        return self.text(key, default)

    def texts(self, key: str) -> list[str]:
        """One string stands for a list of it."""
        value = self.values.get(key, [])
        items = value if isinstance(value, list) else [value]
        if not all(is_text(item) for item in items):
            self.refuse_value(key, "a string or a list of strings")
        return items

    def words(self, key: str) -> list[str]:
        if "" in self.texts(key):
            self.refuse_value(key, "no empty string")
        return self.texts(key)

    def count(self, key: str, least: int, most: int) -> int | None:
        value = self.values.get(key)
        if value is not None and not (type(value) is int and least <= value <= most):
            self.refuse_value(key, f"a whole number from {least} to {most}")
        return value

    def amount(self, key: str, most: int) -> float | None:
        value = self.values.get(key)
        if value is None:
            return None
        if type(value) not in (int, float) or not 0 < value <= most:
            self.refuse_value(key, f"a number above 0 and up to {most}")
        return float(value)

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            self.refuse_value(key, "true or false")
        return value

    def resolve(self, path: str) -> Path:
        """A relative path starts at the folder of the file, since cron starts anywhere."""
        # Links in `path` stay, since a build may point one elsewhere.
        return Path(os.path.normpath(self.file.parent.resolve() / os.path.expanduser(path)))

    def paths(self, key: str) -> list[Path]:
        return [self.resolve(text) for text in self.words(key)]

    def existing_paths(self, key: str) -> list[Path]:
        for path in self.paths(key):
            if not os.path.exists(path):
                self.refuse(key, f"{path} does not exist")
        return self.paths(key)

    def command(self, key: str) -> list[str]:
        """A string is for the shell, and a list is the words of one program."""
        words = self.texts(key)
        if key in self.values and not (words and words[0].strip()):
            self.refuse_value(key, "a command")
        return ["sh", "-c", words[0]] if isinstance(self.values.get(key), str) else words


def is_text(value: object) -> bool:
    return isinstance(value, str) and "\0" not in value
