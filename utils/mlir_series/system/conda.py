"""Environments of conda-forge's packages, in the cache."""

import hashlib
import platform
import shutil
from collections.abc import Sequence
from pathlib import Path

from .places import CACHE
from .process import SeriesError, create_in_place, run, say


def installer() -> str | None:
    return next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)


def environment(name: str, packages: Sequence[str]) -> Path:
    """The prefix that holds `packages`. In their names, {arch} is conda's for this processor."""
    packages = [p.format(arch=platform.machine().removeprefix("x86_")) for p in packages]

    def install(prefix: Path) -> None:
        program = installer()
        if not program:
            raise SeriesError(
                f"{name} comes from conda-forge, which needs micromamba, mamba or conda on PATH. "
                "micromamba is a single program that installs without root: see "
                "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
            )
        say(f"installing {name} from conda-forge")
        options = ["--yes", "--quiet", "--override-channels", "--channel=conda-forge"]
        run(
            *(program, "create", *options, "--prefix", str(prefix), *packages),
            env={"CONDA_PKGS_DIRS": str(prefix.with_name("packages"))},
            failure=f"{Path(program).name} could not install {name}; run again to retry",
        )

    key = hashlib.sha256(" ".join(packages).encode()).hexdigest()[:8]
    return create_in_place(CACHE / "conda" / f"{name}-{key}", install)
