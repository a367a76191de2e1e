"""Renewing the reuse proof."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ...system.git import Repo
from ...system.places import ROOT
from ...system.process import SeriesError, say
from ..build import Build, generate_headers, make
from . import baseline, proof
from .prefix import Prefixes
from .unit import Twin, Unit, record_path


def prove(build: Build) -> None:
    """Compare each unit of the work tree with the base's, and record those that differ."""
    make(build)
    line, repo = build.line, Repo(build.tree)
    changes = proof.Changes.of(repo)
    reference = baseline.ensure(line)
    generate_headers(build)

    def differs(unit: Unit) -> bool:
        if unit.name in changes.files or not record_path(reference, unit).exists():
            return True
        twin = Twin(reference, unit)
        if not twin.same_flags():
            return True
        if twin.same_files(changes.files):
            return False
        try:
            same = twin.same_code(partial(prefixes.code_digest, twin.includes))
        except subprocess.CalledProcessError:
            raise SeriesError(f"{unit.name} does not compile") from None
        say(f"{'same' if same else 'differs'}: {unit.name}")
        return not same

    units = baseline.library_units(build)
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        twins = (Twin(reference, u) for u in units if record_path(reference, u).exists())
        prefixes = Prefixes(Path(scratch), (twin.includes for twin in twins))
        verdicts = list(pool.map(differs, units))
    if proof.Changes.of(repo).shared != changes.shared:
        raise SeriesError("a header or build file changed during the proof; run again")
    to_compile = sorted({unit.name for unit, bad in zip(units, verdicts, strict=True) if bad})
    proof.save(line, changes, to_compile)
    say(f"{len(to_compile)} of {len(units)} units differ; commit {line.proof.relative_to(ROOT)}")
