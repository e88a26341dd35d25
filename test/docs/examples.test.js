import { afterAll, expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { readCases } from '../../src/eval/review/cases.js';
import { parseCorpus } from '../../src/eval/style/corpus.js';
import { parseCriteria } from '../../src/eval/style/criteria.js';
import { rulingsFormat } from '../../src/domain/answer.js';
import { Finding } from '../../src/domain/finding.js';
import { panelOf, refusalOf } from '../manifest/support.js';
import { built } from '../support/launch.js';
import { aFolder, removeFolders } from '../support/repository.js';
import { examples, read } from './pages.js';

afterAll(removeFolders);

const published = JSON.parse(readFileSync(join(built('schemas'), 'manifest.schema.json'), 'utf8'));
const fitsSchema = new Ajv({ strict: true }).compile(published);
const yaml = examples('yaml').map((example) => ({ ...example, value: parse(example.text) }));
const isSteps = ({ value }) => Array.isArray(value);

// test/workflows/contract.test.js holds the examples with jobs to the workflow and the action.
test.each(yaml.filter((example) => !isSteps(example) && !example.value.jobs))(
  'the manifest at $page:$line loads, and fits the published schema',
  async ({ text, value }) => {
    expect(fitsSchema(value)).toBe(true);
    expect((await panelOf(text, { env: { ANTHROPIC_API_KEY: 'x' } })).reviewers).not.toEqual([]);
  },
);

test.each(yaml.filter(isSteps))(
  'the steps at $page:$line read only outputs that exist',
  ({ text }) => {
    const outputs = [...text.matchAll(/steps\.rollcall\.outputs\.([\w-]+)/g)].map(
      ([, name]) => name,
    );
    expect(Object.keys(parse(read('action.yml')).outputs)).toEqual(expect.arrayContaining(outputs));
  },
);

test.each(examples('json'))('the JSON at $page:$line is what its reader takes', ({ text }) => {
  const value = JSON.parse(text);
  if (Array.isArray(value)) {
    const path = join(aFolder(), 'cases.json');
    writeFileSync(path, text);
    expect(readCases(path).cases).toHaveLength(value.length);
  } else if (value.comments) {
    expect(parseCorpus(text).comments).toHaveLength(value.comments.length);
  } else if (value.criteria) {
    const { comments } = parseCorpus(read('src/eval/style/corpus.json'));
    expect(parseCriteria(text, comments)).toHaveLength(value.criteria.length);
  } else if (value.rulings) {
    expect(rulingsFormat.read(value, 'command').ok).toBe(true);
  } else {
    expect(Object.keys(Finding.properties)).toEqual(
      expect.arrayContaining(Object.keys(value.findings[0])),
    );
  }
});

test("the manifest page's error is the loader's own", async () => {
  const message = await refusalOf('version: 1\nfail-on: ambre\nignore: vendor');
  expect(examples('text').map(({ text }) => text.trim())).toContain(message);
});
