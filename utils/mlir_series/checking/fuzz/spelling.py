"""Programs and pipelines are generated in the spelling of LLVM 19. This gives a later one's."""

import re

_SINCE_21 = {
    r"\btensor\.unpack\b": "linalg.unpack",
    r"(bufferization\.to_tensor .* : memref<((?:[\d?]+x)*\w+).*>)": r"\1 to tensor<\2>",
    r"\barith-int-narrowing\b": "arith-int-range-narrowing",
    # Stock has no test passes, so the module of scripts is erased as an unused symbol.
    r"module attributes {": 'module @scripts attributes {sym_visibility = "private", ',
    r"\btest-transform-dialect-erase-schedule\b": "symbol-dce",
}


def respell(text: str, release: int) -> str:
    for old, new in _SINCE_21.items() if release >= 21 else ():
        text = re.sub(old, new, text)
    return text
