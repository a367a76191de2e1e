"""Replaying the series on another revision of llvm-project, in a repository of its own.

There, the tag `base` is that revision, and the branch `series` the result. The tags `old-base`
and `old-series` bring the files that a three-way merge needs, which a shallow clone lacks.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from . import base, overlay, patches
from .git import Repo
from .layout import REBASED, TREE
from .process import SeriesError, create_once, print_table, run, say

_CONFLICTING = "conflicting"


def _fetch(repo: Repo, source: str, ref: str) -> None:
    repo("init", "--quiet")
    # Fetching follows the user's git settings, which may hold credentials or a proxy.
    if Path(source).is_dir():
        source = str(Path(source).resolve())
        query = ["rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"]
        failure = f"{source} is no git checkout with a revision called {ref}"
        ref = run("git", "-C", source, *query, failure=failure).decode().strip()
    say(f"fetching {ref} from {source}")
    fetch = ["fetch", "--quiet", "--depth=1", "--no-tags", "--", source, ref]
    run("git", "-C", repo.path, *fetch, failure=f"cannot fetch {ref} from {source}:")
    repo("tag", "base", "FETCH_HEAD^{commit}")
    if not repo.succeeds("cat-file", "-e", "base:mlir"):
        raise SeriesError(f"{ref} of {source} is not llvm-project: it has no mlir/")

    with patches.applied(base.repository()) as series:
        repo("tag", "old-series", repo.fetch_head(series))
    repo("tag", "old-base", f"old-series~{len(patches.listed())}")


def _conflicts(repo: Repo) -> list[str]:
    return repo.paths("diff", "--name-only", "--diff-filter=U")


def _replay(repo: Repo) -> Iterator[list[str]]:
    """Commit each patch that merges, leave out the others, and give a table row for each."""
    repo("checkout", "--quiet", "-B", "series", "base")
    commits = repo("rev-list", "--reverse", "old-base..old-series").split()
    for patch, commit in zip(patches.listed(), commits, strict=True):
        if not repo.succeeds("cherry-pick", "--no-commit", commit):
            yield [patch.stem, _CONFLICTING, ", ".join(_conflicts(repo))]
            repo("reset", "--quiet", "--hard")
        elif repo.succeeds("diff", "--cached", "--quiet"):
            yield [patch.stem, "already upstream", ""]
        else:
            repo("commit", "--quiet", "--cleanup=verbatim", f"--reuse-message={commit}")
            yield [patch.stem, "clean", ""]


def _print(rows: list[list[str]]) -> None:
    print_table(["Patch", "Result", "Conflicting files"], rows)


def report(source: str, ref: str) -> None:
    with TemporaryDirectory(prefix="series-") as directory:
        repo = Repo(Path(directory))
        _fetch(repo, source, ref)
        repo("sparse-checkout", "set", "mlir")
        _print(list(_replay(repo)))


def _holds_work(repo: Repo) -> bool:
    """Whether anything there is not what an earlier `start`, or aborting it, has left."""
    if repo.is_mid_operation() or not repo.succeeds("rev-parse", "--verify", "replayed"):
        return True
    extra = repo("rev-list", "--all", "--not", "replayed", "old-series")
    return bool(extra or repo("status", "--porcelain"))


def _stop(repo: Repo) -> SeriesError:
    return SeriesError(
        f"stopped at '{repo.subject('REBASE_HEAD')}'. In {REBASED.name}/, resolve\n  "
        + "\n  ".join(_conflicts(repo))
        + "\nthen `git add` and `git rebase --continue`, or `git rebase --abort`"
    )


def _done() -> None:
    say(f"{REBASED.name}/ holds the series; `utils/series test --rebased` tests it")


def start(source: str, ref: str) -> None:
    if REBASED.exists() and _holds_work(Repo(REBASED)):
        raise SeriesError(
            f"{REBASED.name}/ holds a rebase that has stopped, or your own work. "
            "Finish with it, or move it away, and run again"
        )
    rows: list[list[str]] = []

    def fill(directory: Path) -> None:
        repo = Repo(directory)
        _fetch(repo, source, ref)
        rows.extend(_replay(repo))
        repo("tag", "replayed")
        # Only now, so that a failure leaves the last result.
        shutil.rmtree(REBASED, ignore_errors=True)

    create_once(REBASED.with_suffix(".new"), fill).rename(REBASED)
    _print(rows)
    repo = Repo(REBASED)
    if any(result == _CONFLICTING for _, result, _ in rows):
        repo("checkout", "--quiet", "-B", "series", "old-series")
        if not repo.succeeds("rebase", "--empty=drop", "--onto", "base", "old-base"):
            raise _stop(repo)
    _done()


def _stopped() -> Repo:
    repo = Repo(REBASED)
    if not repo.is_mid_operation():
        raise SeriesError(f"no rebase has stopped in {REBASED.name}/")
    return repo


def resume() -> None:
    repo = _stopped()
    if not repo.succeeds("rebase", "--continue"):
        raise _stop(repo)
    _done()


def abort() -> None:
    _stopped()("rebase", "--abort")


def finished() -> Repo:
    repo = Repo(REBASED)
    if repo.is_mid_operation():
        raise SeriesError(f"the rebase in {REBASED.name}/ has stopped; finish it first")
    if not repo.succeeds("merge-base", "--is-ancestor", "base", "HEAD"):
        raise SeriesError("no series is rebased; run `utils/series rebase --onto REF` first")
    return repo


def export() -> None:
    repo = finished()
    patches.write(repo)
    overlay.write(overlay.only_overlay(repo.added_files()))
    say(f"exported; pin the new base in llvm/base.json, and move {TREE.name}/ away")
