"""What `utils/series bench` runs once it has built mlir-opt."""

import re
import sys
from pathlib import Path

from mlir_series import cli, line

from .main import main


def _run() -> None:
    name, tree, directory, pattern, chart = sys.argv[1:]
    chart_file = Path(chart) if chart else None
    main(line.named(name), Path(tree), Path(directory), re.compile(pattern), chart_file)


sys.exit(cli.main(_run))
