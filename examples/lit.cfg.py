import os

import lit.formats

build = lit_config.params["build"]
config.name = "Examples"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(build, "examples")
config.excludes = ["out-of-tree"]
config.available_features.update(lit_config.params["subjects"].split(","))
tools = [f"{build}/bin", f"{build}/llvm/bin"]
config.environment["PATH"] = os.pathsep.join([*tools, os.environ["PATH"]])
config.substitutions.append(("mlir-cpu-runner", lit_config.params["runner"]))
config.substitutions.append(("%pipeline", f"@{config.test_source_root}/to-llvm.args"))
config.substitutions.append(("%model-pipeline", f"@{config.test_source_root}/model-to-llvm.args"))
config.substitutions.append(("%runtime", f"{build}/lib/libmlir_c_runner_utils.so"))
