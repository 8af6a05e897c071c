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

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      TURBO_TELEMETRY_DISABLED: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: pnpm install --frozen-lockfile --ignore-scripts
      - run: pnpm build
      - name: Run the commands, in a folder whose name is not ASCII
        run: |
          pnpm ai4anim generate --out "out/gå ut/clips/tour.bvh"
          pnpm ai4anim convert "out/gå ut/clips" --out "out/gå ut/glb" --format glb
          pnpm ai4anim train "out/gå ut/clips" --out "out/gå ut/model" --steps 20
          pnpm ai4anim play --model "out/gå ut/model" --static "out/gå ut/site"
      - run: pnpm vitest run packages/import packages/capture writing run-folder packages/launcher locomotion/test/keeping outside
