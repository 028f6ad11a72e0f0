// The limits only catch a hang: tests start real processes, also on busy machines.
export default {
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**", ".cache/**", "tooling/release/**"],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
  },
};
