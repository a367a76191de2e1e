name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  line:
    strategy:
      fail-fast: false
      matrix:
        llvm: ["19", "21"]
    uses: ./.github/workflows/line.yml
    with:
      llvm: ${{ matrix.llvm }}
