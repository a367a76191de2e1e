"""A checkout of the tooling over a miniature base, in a path with spaces."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

UTILS = Path(__file__).resolve().parents[1]
LLVM = Path(os.environ.get("SERIES_TEST_LLVM", "/usr/lib/llvm-19"))
LINE = os.environ.get("SERIES_TEST_LINE", "19")
NUMBERS = "".join(f"line {i}\n" for i in range(20))


def version_file(patch_level, major=19):
    parts = {"MAJOR": major, "MINOR": 1, "PATCH": patch_level}
    return "".join(f"set(LLVM_VERSION_{name} {value})\n" for name, value in parts.items())


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


class ProjectTest(unittest.TestCase):
    base_files = {"mlir/a.txt": NUMBERS, "mlir/b.txt": NUMBERS}

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="series test ")).resolve()
        self.addCleanup(shutil.rmtree, self.home)
        self.root, self.cache = self.home / "checkout", self.home / "cache"
        self.tree = self.root / "llvm-project"
        self.tarball = self.cache / "source-19.1.7" / "base.tar.xz"
        self.upstream = self.home / "upstream"
        self.env = {"PATH": os.environ["PATH"], "MLIR_SERIES_CACHE": str(self.cache)}
        shutil.copytree(UTILS, self.root / "utils", ignore=shutil.ignore_patterns("tests"))
        write(self.root / "patches/series", "")
        self.publish_base()

    def publish_base(self, patch_level=7):
        """Put the base into the cache, as if it had been downloaded, and pin it."""
        for name, text in self.base_files.items():
            write(self.upstream / name, text)
        write(self.upstream / "cmake/Modules/LLVMVersion.cmake", version_file(patch_level))
        self.tarball.parent.mkdir(parents=True, exist_ok=True)
        with tarfile.open(self.tarball, "w:xz") as archive:
            archive.add(self.upstream, "llvm-19.1.7")
        pin = {
            "version": "19.1.7",
            "tag": "llvmorg-19.1.7",
            "debian_source": "llvm",
            "tarball": self.tarball.name,
            "sha256": hashlib.sha256(self.tarball.read_bytes()).hexdigest(),
            "paths": ["cmake", "mlir"],
        }
        write(self.root / "llvm/base.json", json.dumps(pin))

    def add_line_21(self, **fields):
        """Publish and pin a second base, which has the same files."""
        self.upstream_21, self.tree_21 = self.home / "upstream-21", self.root / "llvm-project-21"
        shutil.copytree(self.upstream, self.upstream_21, dirs_exist_ok=True)
        write(self.upstream_21 / "cmake/Modules/LLVMVersion.cmake", version_file(8, 21))
        self.tarball_21 = self.cache / "source-21.1.8" / "base-21.tar.xz"
        self.tarball_21.parent.mkdir(parents=True, exist_ok=True)
        with tarfile.open(self.tarball_21, "w:xz") as archive:
            archive.add(self.upstream_21, "llvm-21.1.8")
        pin = json.loads((self.root / "llvm/base.json").read_text())
        pin |= {"version": "21.1.8", "tag": "llvmorg-21.1.8", "tarball": self.tarball_21.name}
        pin |= {"sha256": hashlib.sha256(self.tarball_21.read_bytes()).hexdigest(), "mirror": False}
        write(self.root / "llvm/21/base.json", json.dumps(pin | fields))
        write(self.root / "patches/21/series", "")

    def saved(self, path, tree=None):
        """Each content that a ref under refs/saved/ has for the file, oldest first."""
        refs = self.git("for-each-ref", "--format=%(refname)", "refs/saved/", cwd=tree).split()
        refs = [ref for ref in refs if self.git("ls-tree", ref, "--", path, cwd=tree)]
        return [self.git("show", f"{ref}:{path}", cwd=tree) for ref in refs]

    def python(self, *args):
        env = {**self.env, "PYTHONPATH": str(self.root / "utils")}
        command = [sys.executable, *map(str, args)]
        return subprocess.run(command, env=env, cwd=self.home, capture_output=True, text=True)

    def series(self, *args):
        done = self.python(self.root / "utils/series", *args)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def assert_fails(self, cause, *args):
        done = self.python(self.root / "utils/series", *args)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn(cause, done.stderr)
        self.assertNotIn("Traceback", done.stderr)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def git(self, *args, cwd=None):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@invalid"]
        command = ["git", *identity, *map(str, args)]
        return subprocess.check_output(command, cwd=cwd or self.tree, env=self.env, text=True)

    def commit(self, title, files, trailers=""):
        for name, text in files.items():
            write(self.tree / name, text)
        self.git("add", "--all")
        self.git("commit", "-qm", f"[mlir] {title}\n\nUpstream-Status: proposed{trailers}")

    def export_two_patches(self):
        self.series("sync")
        self.commit("One", {"mlir/a.txt": "top\n" + NUMBERS, "mlir/new.txt": "new\n"})
        self.commit("Two", {"mlir/b.txt": "top\n" + NUMBERS})
        self.series("export")

    def fake_tool(self, name, script, directory=None):
        """Put a shell script first on PATH, or into `directory`."""
        path = (directory or self.home / "bin") / name
        write(path, f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        if not directory:
            self.env["PATH"] = f"{path.parent}:{self.env['PATH']}"
