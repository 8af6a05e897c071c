packages:
  - packages/*
  - apps/*
  - tooling/*

# Any script installs what is missing first, so `pnpm start` is the whole set-up.
verifyDepsBeforeRun: install
autoInstallPeers: false

# Its script downloads the binary. Where that fails the install goes on, and the browser renderer takes over.
onlyBuiltDependencies:
  - raylib

# These ship working binaries; their install scripts only download extras (CUDA providers) or print notices.
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - onnxruntime-node
  - protobufjs
