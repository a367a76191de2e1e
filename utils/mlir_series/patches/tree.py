"""The work tree: the base plus one commit per patch, kept in step with patches/.

Its tag `exported` marks the commits that patches/ holds.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ..line import Line
from ..system.git import Repo
from ..system.places import ROOT
from ..system.process import SeriesError, create_once, say, write_if_changed
from . import base, files, mirror, state

# What lit, editors, clangd and `patch` leave behind is no edit.
_IGNORED = b"__pycache__/\n.cache/\n.*.sw?\n.#*\n\\#*\n*~\n*.orig\n*.rej\n"


def prepare(repo: Repo) -> None:
    """Set up a new repository in which people may work."""
    write_if_changed(repo.path / ".git" / "info" / "exclude", _IGNORED)
    repo("config", "gc.reflogExpire", "never")
    repo("config", "gc.reflogExpireUnreachable", "never")


def _clone(line: Line, directory: Path) -> None:
    base.repository(line)("clone", "--quiet", ".", directory)
    Repo(directory)("remote", "remove", "origin")
    prepare(Repo(directory))


def _create(line: Line, directory: Path) -> None:
    _clone(line, directory)
    say(f"applying the series in {line.tree}")
    repo, digest = Repo(directory), files.digest(line)
    files.apply(repo, files.listed(line))
    repo("tag", "exported")
    state.State(line.version, digest).save(repo)


def _reimport(line: Line, repo: Repo) -> None:
    with files.applied(repo, files.listed(line)) as scratch:
        tip = repo.fetch_head(scratch)
    # An update that was interrupted may have got to `tip` already.
    if repo("rev-parse", "HEAD") != tip:
        if repo.has_moved_from("exported"):
            git = f"git -C {line.tree.name}"
            raise SeriesError(
                f"patches/ has changed, and {line.tree.name}/ holds work that is not exported. "
                "Set that work aside, run again, and bring it back with git:\n"
                f"  {git} stash --include-untracked   # edits; later, stash pop\n"
                f"  {git} branch my-work && {git} reset --keep exported"
                "   # commits; later, cherry-pick"
            )
        say("patches/ has changed: updating the work tree")
        repo.keep("sync")
        repo("reset", "--quiet", "--keep", tip)
    repo("tag", "--force", "exported", tip)


@contextmanager
def synced(line: Line) -> Iterator[state.State]:
    """Bring the work tree up to date, and hold it against other runs."""
    with state.alone(line):
        repo = Repo(create_once(line.tree, partial(_create, line)))
        if not state.path(repo).is_file():
            raise SeriesError(
                f"{line.tree} is not a work tree of this series; move it away and run again"
            )
        known = state.load(repo)
        if known.version != line.version:
            raise SeriesError(
                f"wrong LLVM version: {line.tree} is based on {known.version}, not "
                f"{line.version}; move it away and run again"
            )
        if known.patches != (digest := files.digest(line)):
            known.mirror = known.mirror or mirror.expected(repo, "exported")
            known.save(repo)
            _reimport(line, repo)
            known.patches = digest
            known.save(repo)
        if line.mirror:
            exported = mirror.expected(repo, "exported")
            mirror.refuse_edits(line.tree, exported, known.mirror or exported)
            if mirror.found() == exported:
                known.mirror = exported
                known.save(repo)
        yield known


def sync(line: Line) -> None:
    with synced(line):
        pass


def check_out(line: Line, names: Sequence[str], directory: Path) -> None:
    """Make `directory` the base with only the named subjects or patches, and what they need."""
    chosen = [patch for name in names for patch in files.named(line, name)]
    repo = Repo(create_once(directory, partial(_clone, line)))
    with files.applied(repo, files.with_dependencies(line, chosen)) as scratch:
        tip = repo.fetch_head(scratch)
    is_made = repo.succeeds("rev-parse", "--verify", "chosen")
    if is_made and repo.has_moved_from("chosen") and repo.has_moved_from(tip):
        raise SeriesError(
            f"{directory} is made from {line.patches.relative_to(ROOT)}/, and holds work of your "
            f"own. Carry that into {line.tree.name}/, and `git reset --hard chosen` there"
        )
    if repo("rev-parse", "HEAD") != tip:
        repo.keep("sync")
        repo("reset", "--quiet", "--keep", tip)
    repo("tag", "--force", "chosen")
