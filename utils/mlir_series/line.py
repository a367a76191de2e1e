"""A line: the series on one release of LLVM, and where it keeps its files."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from .system.places import ROOT
from .system.process import SeriesError


@dataclass(frozen=True)
class Line:
    """The contents of a base.json. The default line's is in llvm/, any other's in llvm/NAME/."""

    directory: str
    """The line's directory in llvm/ and in patches/. Empty for the default line."""
    version: str
    tag: str
    debian_source: str
    tarball: str
    sha256: str
    paths: list[str]
    """The parts of llvm-project that make up the base."""
    debian_suite: str | None = None
    """The suite that has `debian_source`, if the system's own does not."""
    conda: list[str] = field(default_factory=list)
    """The packages of the compiler and LLVM. With none, they come from Debian."""
    runner: str = "mlir-cpu-runner"
    mirror: bool = True
    """Whether mlir/ shows the files that this line adds."""

    @property
    def name(self) -> str:
        return self.directory or self.major

    @property
    def major(self) -> str:
        return self.version.partition(".")[0]

    @property
    def option(self) -> str:
        """What selects this line in a command that a message suggests."""
        return f" --llvm {self.directory}" if self.directory else ""

    @property
    def pin(self) -> Path:
        return ROOT / "llvm" / self.directory / "base.json"

    @property
    def proof(self) -> Path:
        return self.pin.with_name("reuse-proof.json")

    @property
    def patches(self) -> Path:
        return ROOT / "patches" / self.directory

    @property
    def has_stacks(self) -> bool:
        """Whether each subject is a directory of patches, and not a single one."""
        return bool(self.directory)

    def place(self, kind: str, variant: str = "") -> Path:
        """A directory of this line's own, such as build-21-rebased/."""
        return ROOT / "-".join(filter(None, (kind, self.directory, variant)))

    @property
    def tree(self) -> Path:
        return self.place("llvm-project")

    @property
    def rebased(self) -> Path:
        return self.place("llvm-project", "rebased")


def every() -> list[Line]:
    """The lines, the default one first."""
    pins = ROOT / "llvm"
    directories = ["", *sorted(pin.parent.name for pin in pins.glob("*/base.json"))]
    return [Line(d, **json.loads((pins / d / "base.json").read_bytes())) for d in directories]


def named(name: str | None) -> Line:
    """The line that `--llvm` names, or the default one."""
    lines = every()
    for line in lines:
        if not name or name in (line.name, line.version):
            return line
    raise SeriesError(f"no line is on LLVM {name}; choose {' or '.join(x.name for x in lines)}")
