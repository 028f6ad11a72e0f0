packages:
  - apps/*
  - packages/*
  - tooling/*

# The newest majors that run on Node 20.
catalog:
  "@hono/node-server": ^2.1.13
  "@types/node": ^20.19.0
  "@types/ws": ^8.18.0
  "@zip.js/zip.js": ^2.25.1
  fast-check: ^4.11.1
  fflate: ^0.8.4
  hono: ^4.13.28
  jschardet: ^4.1.0
  libsql: ^0.5.29
  piscina: ^5.4.0
  playwright-core: ^1.66.1
  tsup: ^8.5.1
  typescript: ~5.9.3
  vitest: ^4.1.12
  ws: ^8.18.0
  zod: ^4.6.7

# Their binaries come as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract

pnpmfile: tooling/config/packing.cjs
