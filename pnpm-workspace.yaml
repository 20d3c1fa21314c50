packages:
  - packages/*
  - apps/*

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true

catalog:
  "@types/three": ^0.188.0
  three: ^0.188.0
  vite: ^8.4.0
