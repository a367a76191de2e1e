name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    env:
      MLIR_SERIES_CACHE: /var/cache/mlir-series
    steps:
      - name: Install what the actions and utils/series start from
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git python3 zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ${{ env.MLIR_SERIES_CACHE }}
          key: series-${{ hashFiles('llvm/base.json') }}-${{ github.sha }}
          restore-keys: series-${{ hashFiles('llvm/base.json') }}-
      - run: .ci/run
