packages:
  - packages/*
  - apps/*
  # The benchmarks install the peers, so they are a workspace of their own.
  - "!apps/bench"

allowBuilds:
  "@parcel/watcher": false
  "@swc/core": false
  faiss-node: false
  esbuild: false
  node-llama-cpp: false
  protobufjs: false
  unrs-resolver: false

# Local models run on the CPU, or on Metal on Apple silicon. These builds would add 700 MB.
overrides:
  "@node-llama-cpp/linux-x64-cuda": "-"
  "@node-llama-cpp/linux-x64-cuda-ext": "-"
  "@node-llama-cpp/linux-x64-vulkan": "-"
  "@node-llama-cpp/win-x64-cuda": "-"
  "@node-llama-cpp/win-x64-cuda-ext": "-"
  "@node-llama-cpp/win-x64-vulkan": "-"

minimumReleaseAgeExclude:
  - zod@4.7.4

updateNotifier: false
# scripts/workspace.mjs installs, and for `npm start` only part of the workspace.
verifyDepsBeforeRun: false
