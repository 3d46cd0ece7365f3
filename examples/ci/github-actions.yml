# Runs a suite in shards and merges them; see docs/ci.md. Copy it to .github/workflows/.
---
name: OpenCL
"on": [push, workflow_dispatch]

permissions:
  contents: read

env:
  SUITE: tests
  BASELINE: ci/fails.txt

jobs:
  shard:
    # Runners that have shoat on their PATH, and the same driver and device.
    runs-on: [self-hosted, linux]
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v4
      # Code 1 is a shard with unexpected results, which the merge reports.
      - run: >-
          shoat run "$SUITE" --baseline "$BASELINE"
          --shard "$SHARD/$SHARDS" --output "shards/$SHARD"
          || test $? -eq 1
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards/
          overwrite: true

  merge:
    needs: shard
    # After a failed shard too, so that a missing one is named.
    if: ${{ !cancelled() }}
    runs-on: [self-hosted, linux]
    steps:
      # This also clears away the shards of an earlier run.
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards/
          merge-multiple: true
      - run: |
          status=0
          shoat merge --name "${GITHUB_SHA:0:8}" --output results shards/* || status=$?
          test "$status" -le 1 || exit "$status"
          shoat summary junit results > junit.xml
          shoat summary html report results
          exit "$status"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: |
            results/
            report/
            junit.xml
          overwrite: true
