import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { validatorOf } from '../../src/domain/validators.js';
import { validators } from '../../src/schemas.js';
import { tuneForShortRun } from '../../src/system/tuning.js';
import { built } from '../support/launch.js';

test('the bundle ships each validator under the name that a run looks for', async () => {
  const names = Object.keys(await validators()).map((name) => `${name}.cjs`);
  expect(readdirSync(built('validators')).sort()).toEqual(names.sort());
});

test('a schema that the bundle has no validator for is compiled', () => {
  tuneForShortRun();
  const validate = validatorOf({ type: 'string' })();
  expect([validate('text'), validate(1)]).toEqual([true, false]);
});
