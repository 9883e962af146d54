import { defineConfig } from "vitest/config";

// Tests load real models and start real processes, and none of them is a test of speed.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 120_000 } });
