name: Rebase onto main

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  report:
    strategy:
      fail-fast: false
      matrix:
        llvm: ["19", "21"]
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: >-
          utils/series rebase --llvm ${{ matrix.llvm }} https://github.com/llvm/llvm-project
          --onto main --report >> "$GITHUB_STEP_SUMMARY"
