packages:
  - packages/*
  - apps/*

catalog:
  "@agentclientprotocol/sdk": 2.14.0
  "@modelcontextprotocol/sdk": 1.32.3
  "@types/node": 20.19.43
  execa: 9.6.1
  isomorphic-git: 1.45.16
  playwright-core: 1.66.1
  preact: 11.3.0
  tsup: 8.5.1
  typescript: 7.1.2
  vite: 8.4.6
  vitest: 4.1.12
  ws: 8.23.4
  zod: 4.6.7

overrides:
  # Newer versions need Node 22.
  "fastify>light-my-request": 6.6.0
  "@modelcontextprotocol/sdk>@hono/node-server": ^1.19.9

# Only the two agent CLIs that the tests drive need their install scripts.
strictDepBuilds: false
allowBuilds:
  "@anthropic-ai/claude-code": true
  opencode-ai: true
  esbuild: false
