packages:
  - packages/*
  - apps/*

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install

# Scripts mean the same on Windows.
shellEmulator: true

allowBuilds:
  esbuild: true

catalog:
  "@types/three": ^0.188.0
  three: ^0.188.0
  vite: ^8.4.0
