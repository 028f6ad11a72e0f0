name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: ./.github/actions/linux-tools
        if: runner.os == 'Linux'
      - run: python -m pip install numpy pytest gymnasium==1.2.3 'stable-baselines3==2.7.*' moviepy
      - run: npm test
      - run: npm run test:system
      - run: npm run test:browser
      - run: npm run test:stress
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm test -- golden.test.ts commands.test.ts frozen.test.ts

  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: ./.github/actions/linux-tools
      - run: python -m pip install numpy gymnasium==1.2.3 'stable-baselines3==2.7.*' 'ruff==0.16.*' 'mypy==2.3.*'
      - run: bash .ci/lint
      - run: npm run test:release
        env:
          AGON_NO_SKIPS: "1"
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: npm run test:system -- module-bots sandboxed-node
        env:
          AGON_NO_SKIPS: "1"
