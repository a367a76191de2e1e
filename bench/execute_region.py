"""Inlining many scf.execute_region ops of several blocks into one function."""

from collections.abc import Iterator

from .passes import Case

_REGION = """
  %v{next} = scf.execute_region -> i32 {{
    cf.cond_br %c, ^call, ^skip
  ^call:
    %y = func.call @g(%v{last}) : (i32) -> i32
    scf.yield %y : i32
  ^skip:
    scf.yield %v{last} : i32
  }}"""


def cases() -> Iterator[Case]:
    for count in (5000, 10_000, 50_000):
        body = "".join(_REGION.format(last=i, next=i + 1) for i in range(count))
        source = (
            "func.func private @g(i32) -> i32\n"
            f"func.func @f(%c: i1, %v0: i32) -> i32 {{{body}\n  return %v{count} : i32\n}}"
        )
        option = "--canonicalize=region-simplify=disabled"
        yield Case("execute_region", f"{count} regions", source, option, r"\A(?!.*scf\.)")
