"""The recorded proof of which of stock's objects the series leaves unchanged."""

import hashlib
import json
import re
from dataclasses import dataclass
from typing import TypedDict

from ...line import Line
from ...system.git import Repo
from ...system.process import write_if_changed

# No upstream file includes a .cpp or .c file, so these affect their own object only.
_UNIT = re.compile(r".*\.(cpp|c)")
_NEVER_COMPILED = re.compile(r"mlir/test/.*\.(mlir|ll|py|test)|mlir/docs/.*\.md")


@dataclass(frozen=True)
class Changes:
    """How a tree differs from the base."""

    files: list[str]
    shared: dict[str, str]
    """The digest of each changed file that can affect other units: headers, .td, CMake."""

    @staticmethod
    def of(repo: Repo) -> "Changes":
        files = repo.changed_since("base")
        shared = {}
        for name in files:
            if not _UNIT.fullmatch(name) and not _NEVER_COMPILED.fullmatch(name):
                path = repo.path / name
                shared[name] = (
                    hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else "deleted"
                )
        return Changes(files, shared)


class Proof(TypedDict):
    """With exactly `shared` changed, every unit but those in `compile` has the base's code."""

    base: str
    shared: dict[str, str]
    compile: list[str]


def load(line: Line) -> Proof | None:
    """The recorded proof. A damaged one, as a merge conflict leaves it, counts as missing."""
    try:
        fields = json.loads(line.proof.read_bytes())
        return Proof(base=fields["base"], shared=fields["shared"], compile=fields["compile"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None


def covers(line: Line, proof: Proof | None, changes: Changes) -> bool:
    if not changes.shared:
        return True
    return proof is not None and (proof["base"], proof["shared"]) == (line.sha256, changes.shared)


def is_current(line: Line, repo: Repo) -> bool:
    return covers(line, load(line), Changes.of(repo))


def save(line: Line, changes: Changes, to_compile: list[str]) -> None:
    proof = Proof(base=line.sha256, shared=changes.shared, compile=to_compile)
    write_if_changed(line.proof, json.dumps(proof, indent=2).encode() + b"\n")
