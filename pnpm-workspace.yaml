packages:
  - packages/*
  - apps/*
  - tooling/bench
  - tooling/testing

# Any script installs what is missing first, so `pnpm start` is the whole set-up.
verifyDepsBeforeRun: install
autoInstallPeers: false

# These ship working binaries; their install scripts only download extras (CUDA providers) or print notices.
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - onnxruntime-node
  - protobufjs
