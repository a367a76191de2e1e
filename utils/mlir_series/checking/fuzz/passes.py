"""The passes and options that some mlir-opt knows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_PASS = re.compile(r"(?<![\w.-])([\w-]+)(?![\w.(-])(?:\{([^}]*)\})?")


@dataclass(frozen=True)
class Passes:
    options: Mapping[str, set[str]]

    @staticmethod
    def listed_in(help_text: str) -> "Passes":
        options: dict[str, set[str]] = {}
        latest: set[str] = set()
        for indent, name in re.findall(r"^( {6}| {8})--([\w-]+)", help_text, re.MULTILINE):
            if len(indent) == 6:
                latest = options.setdefault(name, set())
            else:
                latest.add(name)
        return Passes(options)

    def restrict(self, pipeline: str) -> str:
        """`pipeline` without the passes and options that are not known."""

        def known(found: re.Match[str]) -> str:
            name, given = found[1], (found[2] or "").split()
            if name not in self.options:
                return ""
            kept = [option for option in given if option.partition("=")[0] in self.options[name]]
            return f"{name}{{{' '.join(kept)}}}" if kept else name

        text = _PASS.sub(known, pipeline)
        text = re.sub(r"func\.func\(,*\)", "", text)
        return re.sub(r"(?<=[(,]),+|,+(?=\))", "", text)
