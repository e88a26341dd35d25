import { afterAll, expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { readCases } from '../../src/eval/review/cases.js';
import { parseHandoff } from '../../src/handoff/parse.js';
import { rulingsFormat } from '../../src/domain/answer.js';
import { panelOf } from '../manifest/support.js';
import { built } from '../support/launch.js';
import { aFolder, removeFolders } from '../support/repository.js';
import { examples } from './pages.js';

afterAll(removeFolders);

const published = JSON.parse(readFileSync(join(built('schemas'), 'manifest.schema.json'), 'utf8'));
const fitsSchema = new Ajv({ strict: true }).compile(published);
const yaml = examples('yaml').map((example) => ({ ...example, value: parse(example.text) }));

// test/workflows/contract.test.js holds the examples with jobs to the workflow and the action.
test.each(yaml.filter((example) => !example.value.jobs))(
  'the manifest at $page:$line loads, and fits the published schema',
  async ({ text, value }) => {
    expect(fitsSchema(value)).toBe(true);
    expect((await panelOf(text, { env: { ANTHROPIC_API_KEY: 'x' } })).reviewers).not.toEqual([]);
  },
);

test.each(examples('json'))('the JSON at $page:$line is what its reader takes', ({ text }) => {
  const value = JSON.parse(text);
  if (Array.isArray(value)) {
    const path = join(aFolder(), 'cases.json');
    writeFileSync(path, text);
    expect(readCases(path).cases).toHaveLength(value.length);
  } else {
    expect(rulingsFormat.read(value, 'command').ok).toBe(true);
  }
});

test('the handoff in the manual is one that can be carried out', () => {
  const { text } = examples('markdown').find(({ page }) => page === 'docs/agents.md');
  expect(parseHandoff(text, 'retries').tasks).toMatchObject([{ verify: 'npm test -- upload' }]);
});
