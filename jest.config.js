import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  testMatch: ['**/*.test.js'],
  setupFilesAfterEnv: ['<rootDir>/test/support/setup.js'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  // Whole runs start git, servers and the bundle; a loaded machine must not fail them.
  testTimeout: 120_000,
  // A worker mostly waits for the programs that it has started.
  maxWorkers: availableParallelism() + 1,
};
