"""The checkout, and the cache that all checkouts share."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CACHE = Path(
    os.environ.get("MLIR_SERIES_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "mlir-series")
).resolve()
