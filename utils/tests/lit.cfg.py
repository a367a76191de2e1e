import os
import sys

import lit.formats

config.name = "Tooling"
config.test_format = lit.formats.ShTest()
config.suffixes = [".py"]
config.excludes = ["lit.cfg.py", "project.py", "real.py"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(lit_config.params["build"], "tooling")
config.environment["SERIES_TEST_LLVM"] = lit_config.params["llvm"]
config.environment["SERIES_TEST_LINE"] = lit_config.params["line"]
# Tests on a miniature base cover both lines, and run with the first.
config.available_features.add(f"line-{lit_config.params['line']}")
config.environment["PYTHONPATH"] = os.path.dirname(config.test_source_root)
config.substitutions.append(("%python", sys.executable))
config.substitutions.append(("%build", lit_config.params["build"]))
for name in ("HOME", "LLVM_PREFIX", "MLIR_SERIES_CACHE", "XDG_CACHE_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
