"""`git rebase` of a line onto another revision of llvm-project, in a repository of its own.

There, the tag `base` is that revision, and the branch `series` the result. The tags `old-base`
and `old-series` bring the files that a three-way merge needs, which a shallow clone lacks.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..line import Line
from ..system.git import Repo
from ..system.places import ROOT
from ..system.process import SeriesError, create_once, print_table, run, say
from . import base, export, files, mirror, state, tree


def _fetch(repo: Repo, source: str, ref: str) -> str:
    # Fetching follows the user's git settings, which may hold credentials or a proxy.
    if Path(source).is_dir():
        source = str(Path(source).resolve())
        query = ["rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"]
        failure = f"{source} is no git checkout with a revision called {ref}"
        ref = run("git", "-C", source, *query, failure=failure).decode().strip()
    say(f"fetching {ref} from {source}")
    fetch = ["fetch", "--quiet", "--depth=1", "--no-tags", "--", source, ref]
    run("git", "-C", repo.path, *fetch, failure=f"cannot fetch {ref} from {source}:")
    if not repo.succeeds("cat-file", "-e", "FETCH_HEAD:mlir"):
        raise SeriesError(f"{ref} of {source} is not llvm-project: it has no mlir/")
    return repo("rev-parse", "FETCH_HEAD^{commit}")


def _set_up(line: Line, repo: Repo, source: str, ref: str) -> None:
    onto = _fetch(repo, source, ref)
    known = state.State(line.version, files.digest(line))
    patches = files.listed(line)
    with files.applied(base.repository(line), patches) as series:
        tip = repo.fetch_head(series)
        known.mirror = mirror.expected(series, "HEAD")
    if repo.succeeds("rev-parse", "--verify", "HEAD"):
        repo.keep("rebase")
    # After a conflict, git drops each line of the message that starts with this, and # is common.
    repo("config", "core.commentChar", "&")
    repo("checkout", "--quiet", "-B", "series", tip)
    tags = {"base": onto, "old-base": f"{tip}~{len(patches)}", "old-series": tip, "replayed": tip}
    for tag, commit in tags.items():
        repo("tag", "--force", tag, commit)
    known.save(repo)


def _rebase(repo: Repo) -> bool:
    return repo.succeeds("rebase", "--merge", "--empty=drop", "--onto", "base", "old-base")


def _conflicts(repo: Repo) -> list[str]:
    return repo.paths("diff", "--name-only", "--diff-filter=U")


def _survey(line: Line, repo: Repo) -> bool:
    """Rebase, skipping each patch that conflicts. Print their fates; return if none did."""
    conflicts = {}
    done = _rebase(repo)
    while not done:
        if not _conflicts(repo):
            raise SeriesError(f"`git rebase` failed in {repo.path}:\n{repo('status')}")
        conflicts[repo.subject("REBASE_HEAD")] = ", ".join(_conflicts(repo))
        done = repo.succeeds("rebase", "--skip")
    results = dict.fromkeys(repo.subjects(), "clean") | dict.fromkeys(conflicts, "conflicting")
    titles = repo("log", "--reverse", "--format=%s", "old-base..old-series").splitlines()
    rows = [
        [patch.name, results.get(title, "already upstream"), conflicts.get(title, "")]
        for patch, title in zip(files.listed(line), titles, strict=True)
    ]
    print_table(["Patch", "Result", "Conflicting files"], rows)
    return not conflicts


def report(line: Line, source: str, ref: str) -> None:
    with TemporaryDirectory(prefix="series-") as directory:
        repo = Repo(Path(directory))
        repo("init", "--quiet")
        repo("sparse-checkout", "set", "mlir")
        _set_up(line, repo, source, ref)
        _survey(line, repo)


def holds_work(line: Line) -> bool:
    """Whether the rebased tree has anything that `start` did not put there, nor `write` take."""
    repo = Repo(line.rebased)
    if not line.rebased.exists():
        return False
    if not repo.succeeds("rev-parse", "--git-dir"):
        raise SeriesError(f"{line.rebased} is not a rebase of this series; move it away")
    if not repo.succeeds("rev-parse", "--verify", "HEAD"):
        return repo.is_dirty()
    return all(repo.has_moved_from(tag) for tag in ("replayed", "old-series", "exported"))


def _outcome(line: Line, done: bool) -> None:
    repo = Repo(line.rebased)
    if not done:
        raise SeriesError(
            f"stopped at '{repo.subject('REBASE_HEAD')}'. In {line.rebased.name}/, resolve\n  "
            + "\n  ".join(_conflicts(repo))
            + "\nthen `git add` and `git rebase --continue`, or `git rebase --abort`"
        )
    test = f"utils/series test{line.option} --rebased"
    say(f"{line.rebased.name}/ holds the series; `{test}` tests it")


def start(line: Line, source: str, ref: str) -> None:
    def create(directory: Path) -> None:
        Repo(directory)("init", "--quiet")
        tree.prepare(Repo(directory))

    with state.alone(line):
        if holds_work(line):
            raise SeriesError(
                f"{line.rebased.name}/ holds a rebase that has stopped, or your own work. "
                "Finish with it, or move it away, and run again"
            )
        if line.tree.exists() and Repo(line.tree).has_moved_from("exported"):
            say(f"warning: {line.tree.name}/ holds work that is not exported, which is left out")
        repo = Repo(create_once(line.rebased, create))
        _set_up(line, repo, source, ref)
        if _survey(line, repo):
            repo("tag", "--force", "replayed")
            _outcome(line, True)
        else:
            repo("checkout", "--quiet", "-B", "series", "old-series")
            _outcome(line, _rebase(repo))


def _stopped(line: Line) -> Repo:
    repo = Repo(line.rebased)
    if not repo.is_mid_operation():
        raise SeriesError(f"no rebase has stopped in {line.rebased.name}/")
    return repo


def resume(line: Line) -> None:
    with state.alone(line):
        repo = _stopped(line)
        try:
            repo("rebase", "--continue")
        except SeriesError:
            if not _conflicts(repo):
                raise
        _outcome(line, not repo.is_mid_operation())


def abort(line: Line) -> None:
    with state.alone(line):
        repo = _stopped(line)
        say(f"what was resolved so far is in {repo.keep('abort')}")
        repo("rebase", "--abort")


def finished(line: Line) -> Repo:
    repo = Repo(line.rebased)
    if repo.is_mid_operation():
        raise SeriesError(f"the rebase in {line.rebased.name}/ has stopped; finish it first")
    if not repo.succeeds("merge-base", "--is-ancestor", "base", "HEAD"):
        command = f"utils/series rebase{line.option} --onto REF"
        raise SeriesError(f"no series is rebased; run `{command}` first")
    return repo


def _state(line: Line, repo: Repo) -> state.State:
    """A rebased tree without a record of its patches still has their commits."""
    if state.path(repo).exists():
        return state.load(repo)
    commits = repo("rev-list", "--reverse", "old-base..old-series").split()
    is_same = [files.render(repo, c) for c in commits] == [p.content for p in files.listed(line)]
    digest = files.digest(line) if is_same else ""
    return state.State(line.version, digest, mirror.expected(repo, "old-series", "old-base"))


def write(line: Line) -> None:
    with state.alone(line):
        repo = finished(line)
        known = _state(line, repo)
        if known.patches != files.digest(line):
            raise SeriesError(
                "patches/ has changed since the rebase began, and exporting would undo that. "
                f"Rebase again; if {line.rebased.name}/ holds work of yours, move it away first"
            )
        if repo.is_dirty():
            raise SeriesError(f"{line.rebased.name}/ has edits that are in no commit")
        if line.tree.exists() and Repo(line.tree).has_moved_from("exported"):
            raise SeriesError(
                f"{line.tree.name}/ holds work that is not exported, and is not in the rebase. "
                f"Carry it into {line.rebased.name}/, and move {line.tree.name}/ away"
            )
        if line.mirror:
            mirror.refuse_edits(line.rebased, known.mirror)
        export.write(line, repo, known)
    pin = line.pin.relative_to(ROOT)
    say(f"exported; pin the new base in {pin}, and move {line.tree.name}/ away")
