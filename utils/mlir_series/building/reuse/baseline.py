"""The baseline: the unpatched base, configured, with each unit's command and includes."""

import functools
import hashlib
import json
import os
import shlex
from pathlib import Path

from ...line import Line
from ...patches import base
from ...system.places import CACHE, ROOT
from ...system.process import create_in_place, run, say
from .. import stock, toolchain
from ..build import Build, generate_headers
from .unit import Unit, record_path


def library_units(build: Build) -> list[Unit]:
    """The units of a configured build that have an archive among stock's."""
    archives = str(stock.of(build.line) / "lib")
    entries = json.loads((build.directory / "compile_commands.json").read_bytes())
    units = [
        Unit(shlex.split(e["command"]), str(build.tree), str(build.directory)) for e in entries
    ]
    return [unit for unit in units if unit.archive(archives)]


def _record_includes(line: Line, directory: Path, units: list[Unit]) -> None:
    database = directory / "scanned.json"
    commands = [(u, [*u.clang, "-c", u.source, "-o", u.object]) for u in units]
    entries = [{"directory": u.build, "file": u.source, "arguments": c} for u, c in commands]
    database.write_text(json.dumps(entries))
    scanner = toolchain.find(line).tool("clang-scan-deps")
    rules = run(scanner, f"-compilation-database={database}").decode().replace("\\\n", " ")
    includes = {}
    for rule in rules.splitlines():
        target, _, paths = rule.partition(": ")
        includes[target] = shlex.split(paths) if "\\" in paths else paths.split()
    (directory / "units").mkdir(exist_ok=True)
    resolve = functools.cache(os.path.realpath)  # LLVM's headers are linked into the build.
    for unit in units:
        portable = (unit.portable(resolve(path)) for path in includes[unit.object])
        record = {
            "command": unit.command,
            "tree": unit.tree,
            "build": unit.build,
            "includes": [path for path in portable if path.startswith("<")],
        }
        record_path(directory, unit).write_text(json.dumps(record))


def ensure(line: Line) -> Path:
    """The baseline for this version of the build files and of the comparison, made on first use."""
    inputs = [*sorted((ROOT / "llvm").glob("*.cmake")), *sorted((ROOT / "llvm").rglob("*.h"))]
    inputs += [ROOT / "CMakeLists.txt", Path(__file__), Path(__file__).with_name("unit.py")]
    tools = bytes(stock.of(line)) + bytes(toolchain.find(line).llvm)
    key = hashlib.sha256(tools + b"".join(map(Path.read_bytes, inputs)))

    def fill(directory: Path) -> None:
        say("configuring the unpatched base to compare with")
        build = Build(line, directory / "build", other_tree=base.repository(line).path)
        generate_headers(build)
        _record_includes(line, directory, library_units(build))

    return create_in_place(CACHE / "baseline" / key.hexdigest()[:16], fill)
