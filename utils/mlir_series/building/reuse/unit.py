"""One translation unit, and whether it has the same code as its twin in the base."""

import filecmp
import hashlib
import json
import os
import re
import subprocess
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ...system.places import CACHE
from ...system.process import write_if_changed

_TAKES_VALUE = ("-o", "-c", "-MT", "-MF")
_GCC_ONLY = ("-fno-lifetime-dse",)


class Unit:
    """A compiler command as CMake writes it, in a build of a given source tree."""

    def __init__(self, command: Sequence[str], tree: str, build: str) -> None:
        self.command, self.tree, self.build = list(command), tree, build
        self.object = self.option("-o")
        self.source = os.path.join(build, self.option("-c"))
        self.flags = [
            word
            for previous, word in zip(command, command[1:], strict=False)
            if previous not in _TAKES_VALUE and word not in (*_TAKES_VALUE, "-MD")
        ]

    def option(self, name: str) -> str:
        return self.command[self.command.index(name) + 1]

    def portable(self, text: str) -> str:
        """`text` with the two directories replaced by names that every build shares."""
        roots = {self.tree: "<tree>", self.build: "<build>"}
        for root in sorted(roots, key=len, reverse=True):
            text = text.replace(root, roots[root])
        return text

    def local(self, path: str) -> str:
        return path.replace("<tree>", self.tree).replace("<build>", self.build)

    @property
    def name(self) -> str:
        return self.portable(self.source).removeprefix("<tree>/")

    def archive(self, directory: str) -> str | None:
        """The archive in `directory` that would hold this unit's object."""
        target = re.search(r"CMakeFiles/(?:obj\.)?([^/]+)\.dir/", self.object)
        path = os.path.join(directory, f"lib{target[1]}.a") if target else ""
        return path if os.path.exists(path) else None

    @property
    def clang(self) -> list[str]:
        """Clang, with the unit's flags and, as in stock's build, without assertions.

        The proof compares sources, so the Clang beside a GCC can make it too.
        """
        compiler = re.sub(r"/g\+\+$", "/clang++", self.command[0])
        flags = [flag for flag in self.flags if flag not in _GCC_ONLY]
        return [compiler, *flags, "-DNDEBUG", "-w"]

    def compile_as_stock(self, *arguments: str) -> bytes:
        maps = [f"-ffile-prefix-map={d}={self.portable(d)}" for d in (self.tree, self.build)]
        command = [*self.clang, *sorted(maps, key=len)]
        return subprocess.run(
            [*command, *arguments], cwd=self.build, stdout=subprocess.PIPE, check=True
        ).stdout

    def _digest_of_output(self, *action: str) -> str:
        output = self.compile_as_stock(*action, self.source, "-o", "-")
        # The prefix maps do not reach the module's name, or the names of IR types.
        return hashlib.sha256(os.fsencode(self.portable(os.fsdecode(output)))).hexdigest()

    def text_digest(self, *extra: str) -> str:
        return self._digest_of_output("-E", "-P", *extra)

    def code_digest(self, *extra: str) -> str:
        return self._digest_of_output("-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", *extra)


def _remembered(memo: Path, compute: Callable[[], str]) -> str:
    if not memo.exists():
        write_if_changed(memo, compute().encode())
    return memo.read_text()


def record_path(baseline: Path, unit: Unit) -> Path:
    return baseline / "units" / hashlib.sha256(unit.object.encode()).hexdigest()


class Twin:
    """The same unit in the baseline: an unpatched build, with each unit's includes recorded."""

    def __init__(self, baseline: Path, unit: Unit) -> None:
        self._record = record_path(baseline, unit)
        fields = json.loads(self._record.read_bytes())
        self.base = Unit(fields["command"], fields["tree"], fields["build"])
        self.includes: list[str] = fields["includes"]
        self.unit = unit

    def same_flags(self) -> bool:
        ours, theirs = (list(map(u.portable, u.flags)) for u in (self.unit, self.base))
        return ours == theirs

    def same_files(self, changed: Sequence[str]) -> bool:
        """Whether the unit reads only files that are as in the base."""
        # Matching by file name also catches a new header that hides an old one.
        suspects = {os.path.basename(name) for name in changed}
        for path in self.includes:
            ours = self.unit.local(path)
            if path.startswith("<tree>"):
                if os.path.basename(path) in suspects:
                    return False
            elif not os.path.exists(ours) or not filecmp.cmp(ours, self.base.local(path), False):
                return False
        return True

    def _memo(self, text: str) -> Path:
        """Where the digest of the code is kept that these flags give for a preprocessed text."""
        key = "\0".join([self.unit.command[0], *map(self.unit.portable, self.unit.flags), text])
        return CACHE / "code" / hashlib.sha256(key.encode()).hexdigest()

    def same_code(self, code_digest: Callable[[Unit], str] | None, *preprocessor: str) -> bool:
        """Whether both give the same preprocessed text, or else the same unoptimised IR.

        Comparing IR takes about as long as compiling, so without `code_digest` only the
        comparisons made before count.
        """
        ours = self.unit.text_digest(*preprocessor)
        theirs = _remembered(self._record.with_suffix(".text"), self.base.text_digest)
        if ours == theirs:
            return True
        sides = [(self._memo(ours), self.unit), (self._memo(theirs), self.base)]
        if code_digest is None:
            known = [memo.read_text() for memo, _ in sides if memo.exists()]
            return len(known) == 2 and known[0] == known[1]
        return len({_remembered(memo, partial(code_digest, unit)) for memo, unit in sides}) == 1
