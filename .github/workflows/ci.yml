name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  MLIR_SERIES_CACHE: /var/cache/mlir-series

jobs:
  check:
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm
    timeout-minutes: 90
    outputs:
      patches: ${{ steps.list.outputs.patches }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: check-${{ hashFiles('llvm/base.json') }}-${{ github.sha }}
          restore-keys: check-${{ hashFiles('llvm/base.json') }}-
      - run: .ci/run
      - id: list
        run: echo "patches=$(utils/series list)" >> "$GITHUB_OUTPUT"

  alone:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        patch: ${{ fromJSON(needs.check.outputs.patches) }}
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: check-${{ hashFiles('llvm/base.json') }}-${{ github.sha }}
      - run: utils/series verify -- "$PATCH" >> "$GITHUB_STEP_SUMMARY"
        env:
          PATCH: ${{ matrix.patch }}

  from-source:
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm
    timeout-minutes: 240
    env:
      CACHE_KEY: from-source-${{ github.run_id }}-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: ${{ env.CACHE_KEY }}
          restore-keys: from-source-
      - run: >-
          utils/series rebase https://github.com/llvm/llvm-project --onto release/19.x
          >> "$GITHUB_STEP_SUMMARY"
      # This stops before the job does, so that a run which is cut short saves its objects.
      - run: utils/series test --rebased
        timeout-minutes: 210
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: ${{ env.CACHE_KEY }}
