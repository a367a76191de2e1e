"""Programs and pipelines are generated in the spelling of LLVM 19. This gives a later one's."""

import re

_ZERO = '"tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>'
_OPS_SINCE_21 = {
    r"tensor\.unpack\b": "linalg.unpack",
    r"(bufferization\.to_tensor .* : memref<((?:[\d?]+x)*\w+).*>)": r"\1 to tensor<\2>",
    r"(%\w+) = (tosa\.matmul .*) : \((.*f32>)\)": (
        rf"\1_zero = {_ZERO}\n\1 = \2, \1_zero, \1_zero : (\3, tensor<1xf32>, tensor<1xf32>)"
    ),
}
_PASSES_SINCE_21 = {
    r"arith-int-narrowing\b": "arith-int-range-narrowing",
    # Stock has no test passes, so the module of scripts is erased as an unused symbol.
    r"module attributes {": 'module @scripts attributes {sym_visibility = "private", ',
    r"test-transform-dialect-erase-schedule\b": "symbol-dce",
}


def _replace(changes: dict[str, str], text: str, release: int) -> str:
    for old, new in changes.items() if release >= 21 else ():
        text = re.sub(old, new, text)
    return text


def respell_ops(text: str, release: int) -> str:
    return _replace(_OPS_SINCE_21, text, release)


def respell(text: str, release: int) -> str:
    return _replace(_OPS_SINCE_21 | _PASSES_SINCE_21, text, release)
