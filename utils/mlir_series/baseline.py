"""The baseline: the unpatched base, configured, with each unit's command and includes."""

import hashlib
import json
import os
import shlex
from pathlib import Path

from . import base, toolchain
from .build import generate_headers
from .layout import CACHE, ROOT
from .process import create_in_place, run, say
from .unit import Unit, record_path


def library_units(tree: Path, build: Path) -> list[Unit]:
    """The units of a configured build that have an archive among Debian's."""
    archives = str(toolchain.stock_base() / "lib")
    entries = json.loads((build / "compile_commands.json").read_bytes())
    units = [Unit(shlex.split(entry["command"]), str(tree), str(build)) for entry in entries]
    return [unit for unit in units if unit.archive(archives)]


def _record_includes(directory: Path, units: list[Unit]) -> None:
    database = directory / "scanned.json"
    entries = [{"directory": u.build, "file": u.source, "arguments": u.command} for u in units]
    database.write_text(json.dumps(entries))
    scanner = toolchain.find().tool("clang-scan-deps")
    rules = run(scanner, f"-compilation-database={database}").decode().replace("\\\n", " ")
    includes = {}
    for rule in rules.splitlines():
        target, _, paths = rule.partition(": ")
        includes[target] = shlex.split(paths) if "\\" in paths else paths.split()
    (directory / "units").mkdir(exist_ok=True)
    for unit in units:
        portable = (unit.portable(os.path.normpath(path)) for path in includes[unit.object])
        record = {
            "command": unit.command,
            "tree": unit.tree,
            "build": unit.build,
            "includes": [path for path in portable if path.startswith("<")],
        }
        record_path(directory, unit).write_text(json.dumps(record))


def ensure() -> Path:
    """The baseline for this version of the build files and of the comparison, made on first use."""
    inputs = [*sorted((ROOT / "llvm").glob("*.cmake")), *sorted((ROOT / "llvm").rglob("*.h"))]
    inputs += [ROOT / "CMakeLists.txt", Path(__file__), Path(__file__).with_name("unit.py")]
    key = hashlib.sha256(bytes(toolchain.stock_base()) + b"".join(map(Path.read_bytes, inputs)))

    def fill(directory: Path) -> None:
        say("configuring the unpatched base to compare with")
        tree, build = base.repository().path, directory / "build"
        run("cmake", "-S", ROOT, "-B", build, "-G", "Ninja", f"-DSERIES_TREE={tree}")
        generate_headers(build)
        _record_includes(directory, library_units(tree, build))

    return create_in_place(CACHE / "baseline" / key.hexdigest()[:16], fill)
