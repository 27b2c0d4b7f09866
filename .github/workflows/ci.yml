name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    # .ci/run is written for Debian 12. This image adds Node 20, the oldest that the package supports.
    container:
      image: node:20-bookworm
      # The sanitizers turn address randomisation off, and Chromium needs shared memory.
      options: --security-opt seccomp=unconfined --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
