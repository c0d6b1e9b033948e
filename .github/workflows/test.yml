name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  containers:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The contract test runs on both providers, and the local one installs RabbitMQ with conda.
      - run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: ./test -Dackcheck.provider=containers
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: histories
          path: harness/acceptance/target/runs

  # Its runners have no Docker engine, and the tests read /proc. So this is what a user would run first.
  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: brew install micromamba nats-server
      - run: ./ackcheck doctor
      - run: ./ackcheck selfcheck --provider local
      - uses: ./
        with:
          targets: examples/kafka-java/duplicate-fixed.ackcheck.yaml
          options: --oracle=V292
          sarif: "false"
