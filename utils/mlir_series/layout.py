"""Where the series keeps its files, and the upstream release it is pinned to."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATCHES = ROOT / "patches"
OVERLAY = ROOT / "mlir"
TREE = ROOT / "llvm-project"
REBASED = ROOT / "llvm-project-rebased"
PROOF = ROOT / "llvm" / "reuse-proof.json"
CACHE = Path(
    os.environ.get("MLIR_SERIES_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "mlir-series")
).resolve()


@dataclass(frozen=True)
class Pin:
    """The contents of llvm/base.json."""

    version: str
    tag: str
    debian_source: str
    tarball: str
    sha256: str
    paths: list[str]

    @property
    def major(self) -> str:
        return self.version.partition(".")[0]


PIN = Pin(**json.loads((ROOT / "llvm" / "base.json").read_bytes()))
