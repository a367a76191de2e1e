"""Renewing the reuse proof."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from . import baseline, build, proof, tree
from .layout import PROOF, ROOT, TREE
from .prefix import Prefixes
from .process import SeriesError, say
from .unit import Twin, Unit, record_path


def prove(directory: Path) -> None:
    """Compare each unit of the work tree with the base's, and record those that differ."""
    build.configure(directory, build.Mode())
    changes = proof.Changes.of(tree.REPO)
    reference = baseline.ensure()
    build.generate_headers(directory)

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

    units = baseline.library_units(TREE, directory)
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        prefixes = Prefixes(Path(scratch))
        verdicts = list(pool.map(differs, units))
    if proof.Changes.of(tree.REPO).shared != changes.shared:
        raise SeriesError("a header or build file changed during the proof; run again")
    to_compile = sorted({unit.name for unit, bad in zip(units, verdicts, strict=True) if bad})
    proof.save(changes, to_compile)
    say(f"{len(to_compile)} of {len(units)} units differ; commit {PROOF.relative_to(ROOT)}")
