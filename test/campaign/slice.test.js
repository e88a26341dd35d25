import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { built, launch, ROOT } from '../support/launch.js';
import { plant, PLANTED } from './planted.js';
import { drawScenario } from './scenario.js';

/** One pull request: a post whose reply is lost, then a full disk, then a kill. */
const SEED = 'slice-10257';
const RUNS = 3;

// The campaign starts programs through symbolic links, and sends signals.
const posixTest = process.platform === 'win32' ? test.skip : test;

posixTest(
  'a slice of the campaign breaches nothing, and its faults do fire',
  async () => {
    const { ROLLCALL_TEST_DIST, TMPDIR } = process.env;
    const { code, log } = await launch(
      join(ROOT, 'test/campaign/main.js'),
      ['--seed', SEED, '--runs', String(RUNS)],
      { env: { ROLLCALL_TEST_DIST, TMPDIR } },
    ).done;

    expect(log).toContain(`In how many of ${RUNS} runs`);
    expect(log).not.toMatch(/^Run \d+,/m);
    expect(code).toBe(0);
    for (const seen of ['pass', 'on a later page', 'filled', 'killed']) {
      expect(log).toMatch(new RegExp(`[|;] ${seen} \\([1-9]`));
    }
  },
  600_000,
);

test('a scenario depends on the seed and its number alone', () => {
  expect(drawScenario(SEED, 5)).toEqual(drawScenario(SEED, 5));
  expect(drawScenario(SEED, 5).runs).not.toEqual(drawScenario('other', 5).runs);
});

describe('planting a bug', () => {
  const bundle = dirname(built('action.js'));
  const scratch = mkdtempSync(join(tmpdir(), 'rollcall-planted-'));
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test('every patch still applies to the bundle', () => {
    for (const patch of PLANTED) expect(() => plant(patch, bundle, scratch)).not.toThrow();
  });

  test('a patch that no longer applies is an error', () => {
    const stale = { bug: 'stale', find: /no such code anywhere/, put: '' };
    expect(() => plant(stale, bundle, scratch)).toThrow('Cannot plant "stale"');
  });
});
