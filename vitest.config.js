import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    projects: [
      // Left to itself, vitest keeps a core free, which on two halves the speed.
      {
        extends: true,
        test: {
          name: "logic",
          maxWorkers: availableParallelism(),
          include: ["test/**/*.test.ts"],
          exclude: ["test/real-model/**"],
        },
      },
      {
        extends: true,
        // These load a real model, which needs every core to itself.
        test: {
          name: "real-model",
          include: ["test/real-model/**/*.test.ts"],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
