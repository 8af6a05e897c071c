name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages. Ubuntu's differ: its Chromium, for one, is a snap.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 30
    env:
      # raylib's install script downloads its binary. If that fails, so must the run.
      REQUIRE_RAYLIB: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Trust the checkout, which the container's user does not own
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run --without-shared
