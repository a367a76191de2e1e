# RUN: %python %s
"""Each part of the tooling uses only those below it, and none uses bench/."""

import ast
import importlib.util
import unittest

from project import UTILS

LAYERS = ["system", "line", "patches", "building", "checking", "cli"]


def imports(path):
    package = ".".join(path.relative_to(UTILS).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


class Layers(unittest.TestCase):
    def test_imports_point_one_way(self):
        paths = set(UTILS.glob("mlir_series/**/*.py")) - {UTILS / "mlir_series/__init__.py"}
        self.assertGreater(len(paths), 30)
        for path in paths:
            layer = path.relative_to(UTILS).parts[1].removesuffix(".py")
            for top, *rest in (name.split(".") for name in imports(path)):
                self.assertNotEqual(top, "bench", path)
                if top == "mlir_series":
                    self.assertIn(rest[0], LAYERS[: LAYERS.index(layer) + 1], path)


unittest.main()
