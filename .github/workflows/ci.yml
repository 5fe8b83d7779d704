name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # Ubuntu ships Chromium only as a snap.
    container:
      image: node:24-bookworm
      # Code Mode in dsh 0.2 runs under bubblewrap, and Wine in a chroot. Both must be allowed to create namespaces.
      options: --init --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: '1.26'
          cache: false
      - name: Every check, with the tests on Node 26 and under Wine, and npm run interop
        run: .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            chrome: C:\Program Files\Google\Chrome\Application\chrome.exe
          - os: macos-latest
            chrome: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      CHROMIUM: ${{ matrix.chrome }}
      # The machine is thrown away afterwards, so the tests may write to its keyring.
      TEST_SYSTEM_KEYRING: '1'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --no-audit --no-fund
      - run: npm test
      - run: npm run demo
