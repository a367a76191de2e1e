"""Running many programs in the LLVM dialect with one start of the JIT.

They are linked into one module, whose `@main` forks for each. So none can disturb another.
"""

import re
import signal
from collections.abc import Sequence
from dataclasses import dataclass

from .batch import LIMIT_SECONDS, call

_WALL_SECONDS = 10
_CPU_SECONDS = 1
_DATA_BYTES = 1 << 30

_DECLARATION = re.compile(
    r"^ *llvm\.(?:func (?:\w+ )*|mlir\.global extern_weak )@(\w+)\(.*[^{\n]\n", re.MULTILINE
)
_ALIAS = re.compile(r"#(?=\w+(?![\w.<]))(?!\d)")
_FOREIGN = re.compile(r'^ *(?:%[^=\n]* = )?"?(?!llvm\.)([a-z_]+\.[\w.]+)', re.MULTILINE)
_SYMBOL = re.compile(r"@(\w+)")
_END = re.compile(r"\( (\d+) \)")

_SIGNALS = "".join(
    f"  %{name} = llvm.mlir.constant({signal.Signals[name].value} : i32) : i32\n"
    f"  llvm.call @signal(%{name}, %stop) : (i32, !llvm.ptr) -> !llvm.ptr\n"
    for name in ("SIGABRT", "SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGTRAP")
)
_LIMITS = "".join(
    f"  %resource{resource} = llvm.mlir.constant({resource} : i32) : i32\n"
    f"  %limit{resource} = llvm.mlir.constant(dense<{limit}> : vector<2xi64>) : vector<2xi64>\n"
    f"  llvm.store %limit{resource}, %slot : vector<2xi64>, !llvm.ptr\n"
    f"  llvm.call @setrlimit(%resource{resource}, %slot) : (i32, !llvm.ptr) -> i32\n"
    for resource, limit in ((0, _CPU_SECONDS), (2, _DATA_BYTES))
)
# `@apart` prints the wait status of a program, in brackets, after what the program prints.
_DRIVER = f"""
llvm.func @fork() -> i32
llvm.func @wait(!llvm.ptr) -> i32
llvm.func @alarm(i32) -> i32
llvm.func @signal(i32, !llvm.ptr) -> !llvm.ptr
llvm.func @setrlimit(i32, !llvm.ptr) -> i32
llvm.func @fflush(!llvm.ptr) -> i32
llvm.func @_exit(i32)
llvm.func @printOpen()
llvm.func @printI64(i64)
llvm.func @printClose()
llvm.func @stop(%status: i32) {{
  %all = llvm.mlir.zero : !llvm.ptr
  llvm.call @fflush(%all) : (!llvm.ptr) -> i32
  llvm.call @_exit(%status) : (i32) -> ()
  llvm.return
}}
llvm.func @apart(%program: !llvm.ptr) {{
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<2xi64> : (i32) -> !llvm.ptr
  %child = llvm.call @fork() : () -> i32
  %is_child = llvm.icmp "eq" %child, %zero : i32
  llvm.cond_br %is_child, ^child, ^parent
^child:
  %stop = llvm.mlir.addressof @stop : !llvm.ptr
{_SIGNALS}{_LIMITS}  %seconds = llvm.mlir.constant({_WALL_SECONDS} : i32) : i32
  llvm.call @alarm(%seconds) : (i32) -> i32
  llvm.call %program() : !llvm.ptr, () -> ()
  llvm.call @stop(%zero) : (i32) -> ()
  llvm.return
^parent:
  llvm.call @wait(%slot) : (!llvm.ptr) -> i32
  %status = llvm.load %slot : !llvm.ptr -> i32
  %wide = llvm.zext %status : i32 to i64
  llvm.call @printOpen() : () -> ()
  llvm.call @printI64(%wide) : (i64) -> ()
  llvm.call @printClose() : () -> ()
  %all = llvm.mlir.zero : !llvm.ptr
  llvm.call @fflush(%all) : (!llvm.ptr) -> i32
  llvm.return
}}
"""


@dataclass(frozen=True)
class Run:
    printed: Sequence[str] = ()
    returns: bool = False
    aborts: bool = False
    refusal: str | None = None
    """The error, if the JIT does not take the program."""


def _link(modules: Sequence[str]) -> str:
    declared = {found[1] for found in _DECLARATION.finditer(_DRIVER)}
    aliases, parts, calls = [], [_DRIVER], []
    for i, module in enumerate(modules):
        external = {found[1]: found[0] for found in _DECLARATION.finditer(module)}
        parts += [line for name, line in external.items() if name not in declared]
        declared |= set(external)
        head, _, body = _DECLARATION.sub("", module).partition("module {\n")
        if head:
            aliases.append(_ALIAS.sub(f"#p{i}_", head))
            body = _ALIAS.sub(f"#p{i}_", body)
        pieces = _SYMBOL.split(body.rpartition("}")[0])
        pieces[1::2] = [
            f"@{name}" if name in external else f"@p{i}_{name}" for name in pieces[1::2]
        ]
        parts += pieces
        calls.append(
            f"  %p{i} = llvm.mlir.addressof @p{i}_main : !llvm.ptr\n"
            f"  llvm.call @apart(%p{i}) : (!llvm.ptr) -> ()\n"
        )
    return "".join([*aliases, *parts, "llvm.func @main() {\n", *calls, "  llvm.return\n}\n"])


def _together(command: Sequence[str], modules: Sequence[str]) -> list[Run]:
    done = call(command, _link(modules), LIMIT_SECONDS + _WALL_SECONDS * len(modules))
    pieces = _END.split(done.output)
    if done.status == 0 and len(pieces) == 2 * len(modules) + 1:
        return [
            Run(printed.split(), status == "0", int(status) == signal.SIGABRT << 8)
            for printed, status in zip(pieces[::2], pieces[1::2], strict=False)
        ]
    if len(modules) == 1:
        return [Run(refusal=done.errors if done.status == 1 else None)]
    half = len(modules) // 2
    return _together(command, modules[:half]) + _together(command, modules[half:])


def run_all(command: Sequence[str], modules: Sequence[str]) -> list[Run]:
    foreign = [_FOREIGN.search(module) for module in modules]
    lowered = [module for module, op in zip(modules, foreign, strict=True) if not op]
    runs = iter(_together(command, lowered) if lowered else ())
    return [Run(refusal=f"error: {op[1]}") if op else next(runs) for op in foreign]
