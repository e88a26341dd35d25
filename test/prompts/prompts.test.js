import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { reviewFormat, rulingsFormat } from '../../src/domain/answer.js';
import { SEVERITIES, WITNESS_KINDS } from '../../src/domain/finding.js';
import { BUILT_IN } from '../../src/manifest/builtin.js';
import { LENSES } from '../../src/manifest/lenses.js';
import { builtinPrompt } from '../../src/prompts/prompts.js';

const unnamed = (prompt, words) =>
  words.filter((word) => !builtinPrompt(prompt).includes(`\`${word}\``));
const used = (prompt, words) =>
  words.filter((word) => new RegExp(`\\b${word}\\b`, 'i').test(builtinPrompt(prompt)));

test('the list of lenses and the folder of lenses agree', () => {
  const files = readdirSync(new URL('../../src/prompts/lenses', import.meta.url));
  expect(files.sort()).toEqual(LENSES.map((lens) => `${lens}.md`).sort());
});

test.each(LENSES)('%s says what to look for, what to leave and which witness it owes', (lens) => {
  expect(builtinPrompt(lens).match(/^## .*/gm)).toEqual([
    '## Look for',
    '## Leave alone',
    '## Witness',
  ]);
  expect(unnamed(lens, WITNESS_KINDS).length).toBeLessThan(WITNESS_KINDS.length);
});

test.each([...LENSES, 'rules'])('%s states no number of findings', (name) => {
  expect(builtinPrompt(name)).not.toMatch(
    /\b(\d+|two|three|five|ten|top|few) (findings|issues|problems|comments)\b/i,
  );
});

test('the rules explain every field, severity and kind of witness', () => {
  const fields = Object.keys(reviewFormat.schema.properties.findings.items.properties);
  expect(unnamed('rules', [...fields, ...SEVERITIES, ...WITNESS_KINDS])).toEqual([]);
});

test('the rules make text that steers a reviewer a red finding', () => {
  expect(builtinPrompt('rules')).toMatch(/tries to steer this review .* a red finding/);
});

test("the validator's prompt explains every field and ruling", () => {
  const { properties } = rulingsFormat.schema.properties.rulings.items;
  expect(unnamed('validator', [...Object.keys(properties), ...properties.ruling.enum])).toEqual([]);
});

test.each(['validator', 'rules', 'style'])('%s names no built-in reviewer', (name) => {
  expect(used(name, [...BUILT_IN.reviewers.keys(), ...LENSES])).toEqual([]);
});

test('the style rules are numbered in order', () => {
  const numbers = builtinPrompt('style').match(/^\d+(?=\. )/gm);
  expect(numbers).toEqual(numbers.map((_, index) => String(index + 1)));
});

test('only a known name is read', () => {
  expect(builtinPrompt('ask')).toContain('`answer`');
  expect(() => builtinPrompt('../rules')).toThrow('no built-in prompt');
});
