import os

import lit.formats

build, llvm = lit_config.params["build"], lit_config.params["llvm"]
config.name = "Examples"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(build, "examples")
config.environment["PATH"] = os.pathsep.join([f"{build}/bin", f"{llvm}/bin", os.environ["PATH"]])
config.substitutions.append(("%pipeline", f"@{config.test_source_root}/to-llvm.args"))
config.substitutions.append(("%runtime", f"{build}/lib/libmlir_c_runner_utils.so"))
