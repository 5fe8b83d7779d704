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
      # Code Mode in dsh 0.2 runs under bubblewrap, which must be allowed to create namespaces.
      options: --init --privileged
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: '1.26'
          cache: false
      - name: Every check, with the tests on Node 26 and npm run interop
        run: .ci/run
