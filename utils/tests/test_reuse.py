# RUN: %python %s
# REQUIRES: line-19
"""Reuse of prebuilt objects, with the real CMake glue, compiler and proof on a tiny library.

The prebuilt objects are compiled with PREBUILT, so the program can report for each unit
whether it was reused, along with the value that it computes.
"""

import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from project import LLVM, UTILS, ProjectTest, write

HEADER = "struct Box { int a; };\n"
UNITS = {"user": "sizeof(Box)", "bystander": "1", "stranger": "2"}
CMAKE = """
add_custom_command(OUTPUT gen.inc DEPENDS gen.td
  COMMAND cp "${CMAKE_CURRENT_SOURCE_DIR}/gen.td" gen.inc VERBATIM)
add_library(Tiny user.cpp bystander.cpp stranger.cpp gen.inc)
target_include_directories(Tiny PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
add_executable(mlir-opt main.cpp)
target_link_libraries(mlir-opt Tiny)
"""


def source(name, value):
    includes = '#include "gen.inc"' if name == "stranger" else '#include "box.h"'
    return f"""{includes}
#ifndef EXTRA
#define EXTRA 0
#endif
extern "C" int printf(const char *, ...);
void {name}() {{
#ifdef PREBUILT
  printf("%d:reused ", int({value} + EXTRA));
#else
  printf("%d:compiled ", int({value} + EXTRA));
#endif
}}
"""


@unittest.skipUnless(LLVM.match("/usr/lib/llvm-19"), "objects are reused on Debian only")
class Reuse(ProjectTest):
    base_files = {
        **{f"mlir/{name}.cpp": source(name, value) for name, value in UNITS.items()},
        "mlir/box.h": HEADER,
        "mlir/gen.td": "\n",
        "mlir/main.cpp": "void user(), bystander(), stranger();\n"
        "int main() { user(); bystander(); stranger(); }\n",
        "mlir/CMakeLists.txt": CMAKE,
    }

    def setUp(self):
        super().setUp()
        for name in ("Prepare.cmake", "Reuse.cmake"):
            shutil.copy(UTILS.parent / "llvm" / name, self.root / "llvm")
        shutil.copytree(UTILS.parent / "llvm/include", self.root / "llvm/include")
        top = (UTILS.parent / "CMakeLists.txt").read_text().partition("include(llvm/ImportLLVM")[0]
        top += """
        include(llvm/Reuse.cmake)
        add_subdirectory("${SERIES_TREE}/mlir" mlir)
        series_plan_first("${CMAKE_SOURCE_DIR}")
        """
        write(self.root / "CMakeLists.txt", top)

        query = ["dpkg-query", "--show", "--showformat=${Version}", "llvm-19-dev"]
        version = subprocess.check_output(query, text=True).partition(":")[2]
        archives = self.cache / f"packages/mlir-{version}/usr/lib/llvm-19/lib"
        write(archives / "gen.inc", "\n")
        for name in UNITS:
            unit = self.upstream / f"mlir/{name}.cpp"
            command = [LLVM / "bin/clang++", "-DPREBUILT", "-I.", "-c", unit, f"-o{name}.cpp.o"]
            subprocess.run(command, cwd=archives, check=True)
            subprocess.run(["ar", "qc", "libTiny.a", f"{name}.cpp.o"], cwd=archives, check=True)
        self.assert_builds("4:reused 1:reused 2:reused")

    def assert_output(self, expected):
        output = subprocess.check_output([self.root / "build/mlir/mlir-opt"], text=True)
        self.assertEqual(output.strip(), expected)

    def assert_builds(self, expected, *options, warns=False):
        messages = self.series("build", *options).stderr
        self.assert_output(expected)
        self.assertEqual("warning" in messages, warns, messages)

    def test_an_edited_source_and_the_other_mode(self):
        write(self.tree / "mlir/stranger.cpp", source("stranger", 3))
        self.assert_builds("4:reused 1:reused 3:compiled")
        self.assert_builds("4:compiled 1:compiled 3:compiled", "--from-source")
        self.git("checkout", "-q", ".")
        self.assert_builds("4:reused 1:reused 2:reused")

    def test_only_added_files_have_assertions_beside_reused_objects(self):
        def unit(name):
            return f"#ifdef NDEBUG\n#define CHECKED 0\n#else\n#define CHECKED 1\n#endif\n{name}"

        write(self.tree / "mlir/stranger.cpp", unit(source("stranger", "CHECKED")))
        write(self.tree / "mlir/added.cpp", unit(source("user", "CHECKED")))
        write(self.tree / "mlir/CMakeLists.txt", CMAKE.replace("user.cpp", "added.cpp"))
        self.assert_builds("1:compiled 1:reused 0:compiled", warns=True)
        self.assert_builds("1:compiled 1:compiled 1:compiled", "--from-source")

    def test_a_header_before_and_after_the_proof(self):
        write(self.tree / "mlir/box.h", "struct Box { int a, b; };\n")
        self.assert_builds("8:compiled 1:compiled 2:reused", warns=True)
        self.series("prove")
        shutil.rmtree(self.root / "build")
        self.assert_builds("8:compiled 1:reused 2:reused")

        # The proof does not vouch for a later edit, except on request.
        write(self.tree / "mlir/box.h", "struct Box { int a, b; };\n#define EXTRA 10\n")
        self.assert_builds("18:compiled 1:reused 2:reused", "--assume-proved", warns=True)
        self.assert_builds("18:compiled 11:compiled 2:reused", warns=True)
        write(self.root / "llvm/reuse-proof.json", "<<<<<<< conflict")
        self.assert_builds("18:compiled 11:compiled 2:reused", warns=True)

    def test_a_generated_header(self):
        write(self.tree / "mlir/gen.td", "// Only a comment.\n")
        self.assert_builds("4:reused 1:reused 2:reused", warns=True)
        write(self.tree / "mlir/gen.td", "#define EXTRA 10\n")
        self.assert_builds("4:reused 1:reused 12:compiled", warns=True)

    def test_a_compiler_flag(self):
        write(self.tree / "mlir/CMakeLists.txt", "add_definitions(-DEXTRA=10)" + CMAKE)
        self.assert_builds("14:compiled 11:compiled 12:compiled", warns=True)

    def test_plain_ninja_sees_a_changed_patch_and_a_hand_edit_under_mlir(self):
        unit = source("stranger", "VALUE").replace("gen.inc", "value.h")
        self.commit("Value", {"mlir/value.h": "#define VALUE 5\n", "mlir/stranger.cpp": unit})
        self.series("export")
        self.assert_builds("4:reused 1:reused 5:compiled", warns=True)
        ninja = partial(subprocess.run, ["ninja", "-C", self.root / "build"], env=self.env)
        patch = self.root / "patches/value.patch"
        patch.write_text(patch.read_text().replace("VALUE 5", "VALUE 6"))
        ninja(check=True)
        self.assert_output("4:reused 1:reused 6:compiled")
        write(self.root / "mlir/value.h", "#define VALUE 7\n")
        self.assertIn(b"has a hand edit", ninja(capture_output=True).stderr)

    def test_a_choice_of_subjects(self):
        self.commit("Three", {"mlir/stranger.cpp": source("stranger", 3)})
        self.commit("Wide", {"mlir/box.h": "struct Box { int a, b; };\n"})
        self.series("export")
        self.assert_fails("no patch is called four", "build", "--only", "four")
        for only, expected in (
            ("three", "4:reused 1:reused 3:compiled "),
            ("wide", "8:compiled 1:compiled 2:reused "),
            ("wide,three", "8:compiled 1:compiled 3:compiled "),
        ):
            self.series("build", "--only", only)
            tool = self.root / "build-only/mlir/mlir-opt"
            self.assertEqual(subprocess.check_output([tool], text=True), expected)
        self.assert_output("4:reused 1:reused 2:reused")

        write(self.root / "build-only/llvm-project/mlir/box.h", "// mine\n")
        self.assert_fails("holds work of your own", "build", "--only", "three")

    def test_two_builds_at_once_take_turns(self):
        write(self.tree / "mlir/stranger.cpp", source("stranger", 3))
        with ThreadPoolExecutor() as pool:
            logs = [done.stderr for done in pool.map(self.series, ["build", "build"])]
        self.assertEqual(sum(log.count("stranger.cpp.o") for log in logs), 1, logs)
        self.assert_output("4:reused 1:reused 3:compiled")


if __name__ == "__main__":
    unittest.main()
