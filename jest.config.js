import { availableParallelism } from "node:os";

const shared = {
  testEnvironment: "node",
  roots: ["<rootDir>/packages", "<rootDir>/apps", "<rootDir>/test"],
  modulePathIgnorePatterns: ["/dist/", "/.cache/", "<rootDir>/apps/bench/"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2024" } }] },
  // Tests run the source, so that a change needs no build. The command's tests run the build.
  moduleNameMapper: {
    "^@hawser/([^/]+)$": "<rootDir>/packages/$1/src/index.ts",
    "^@hawser/([^/]+)/(.+)$": "<rootDir>/packages/$1/src/$2/index.ts",
  },
};

export default {
  // This only ends a hang. On slow, shared cores a real model takes several times as long as elsewhere.
  testTimeout: 600_000,
  // Many tests wait for a server or a child process, and on two cores the default is one worker.
  maxWorkers: Math.max(2, availableParallelism() >> 1),
  projects: [
    { ...shared, displayName: "unit", testMatch: ["**/*.test.ts", "!**/*.integration.test.ts"] },
    { ...shared, displayName: "integration", testMatch: ["**/*.integration.test.ts"] },
  ],
};
