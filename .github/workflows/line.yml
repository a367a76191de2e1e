name: One line

on:
  workflow_call:
    inputs:
      llvm:
        type: string
        required: true

permissions:
  contents: read

env:
  MLIR_SERIES_CACHE: /var/cache/mlir-series
  LINE: ${{ inputs.llvm }}

jobs:
  check:
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm
    timeout-minutes: 90
    outputs:
      subjects: ${{ steps.list.outputs.subjects }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: check-${{ inputs.llvm }}-${{ hashFiles('llvm/**/base.json') }}-${{ github.sha }}
          restore-keys: check-${{ inputs.llvm }}-${{ hashFiles('llvm/**/base.json') }}-
      - run: .ci/run "$LINE"
      - id: list
        run: echo "subjects=$(utils/series list --llvm "$LINE" --subjects)" >> "$GITHUB_OUTPUT"

  alone:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        subject: ${{ fromJSON(needs.check.outputs.subjects) }}
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache/restore@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: check-${{ inputs.llvm }}-${{ hashFiles('llvm/**/base.json') }}-${{ github.sha }}
      - run: utils/series verify --llvm "$LINE" -- "$SUBJECT" >> "$GITHUB_STEP_SUMMARY"
        env:
          SUBJECT: ${{ matrix.subject }}

  from-source:
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm
    timeout-minutes: 240
    env:
      CACHE_KEY: from-source-${{ inputs.llvm }}-${{ github.run_id }}-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache/restore@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: ${{ env.CACHE_KEY }}
          restore-keys: from-source-${{ inputs.llvm }}-
      - run: >-
          utils/series rebase --llvm "$LINE" https://github.com/llvm/llvm-project
          --onto "release/$LINE.x" >> "$GITHUB_STEP_SUMMARY"
      # This stops before the job does, so that a run which is cut short saves its objects.
      - run: utils/series test --llvm "$LINE" --rebased
        timeout-minutes: 210
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: ${{ env.CACHE_KEY }}
