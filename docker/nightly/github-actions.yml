# Copy this to .github/workflows/. It expects a checkout of Ackcheck in tools/ackcheck, such as a submodule,
# your target files under services/, and a baseline in ackcheck-baseline.json.
name: ackcheck

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        index: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with: {submodules: true}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      # A finding (1) or an open question (3) is for the merged report to judge.
      - run: |
          tools/ackcheck/ackcheck run services --shard "$SHARD" || case $? in 1 | 3) ;; *) exit 1 ;; esac
        env:
          SHARD: ${{ matrix.index }}/${{ strategy.job-total }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.index }}
          path: ackcheck-results

  report:
    needs: shard
    if: always()
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {submodules: true}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - uses: actions/download-artifact@v4
        with: {pattern: shard-*, path: shards}
      - run: tools/ackcheck/ackcheck report shards/* --baseline ackcheck-baseline.json
      - if: always()
        run: cat ackcheck-results/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: ackcheck-results
          path: ackcheck-results
