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
      - name: Every check, and the network and platform tests again on Node 26
        run: .ci/run
