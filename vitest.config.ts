import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/browser/**", "**/node_modules/**"],
    // Time limits only catch hangs. Speed is the benchmark's business.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    server: { deps: { external: [/\/wasm\/dist\//] } },
  },
});
