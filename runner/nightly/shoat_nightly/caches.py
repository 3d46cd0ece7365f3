"""An empty cache of compiled kernels, whichever driver runs."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CACHE_VARIABLES = (
    "XDG_CACHE_HOME",  # Where most drivers go when they are told nothing else.
    "POCL_CACHE_DIR",
    "MESA_SHADER_CACHE_DIR",
    "MESA_GLSL_CACHE_DIR",
    "CUDA_CACHE_PATH",
    "NEO_CACHE_DIR",
    "AMD_COMGR_CACHE_DIR",
)


@contextmanager
def empty_caches(parent: Path | None, durations: Path) -> Iterator[dict[str, str]]:
    """Yields the variables. `durations` is a lasting folder for the times that shoat remembers."""
    with tempfile.TemporaryDirectory(prefix="shoat-cache-", dir=parent,
                                     ignore_cleanup_errors=True) as root:
        variables = {name: os.path.join(root, name.lower()) for name in CACHE_VARIABLES}
        for folder in variables.values():
            os.mkdir(folder)
        durations.mkdir(parents=True, exist_ok=True)
        Path(variables["XDG_CACHE_HOME"], "shoat").symlink_to(durations)
        yield variables
