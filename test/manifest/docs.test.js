import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { SIGNALS } from '../../src/domain/manifest.js';
import { BUILT_IN } from '../../src/manifest/builtin.js';
import { LENSES } from '../../src/manifest/lenses.js';
import { TRAITS, VENDORS } from '../../src/manifest/providers.js';
import { ManifestFile } from '../../src/manifest/schema.js';

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const [manifest, panels] = [page('manifest'), page('panels')];
const published = JSON.parse(JSON.stringify(ManifestFile));
const missing = (text, words) => words.filter((word) => !text.includes(`\`${word}\``));

const keysOf = ({ properties = {}, items, additionalProperties }) => [
  ...Object.entries(properties),
  ...[...Object.values(properties), items, additionalProperties].filter(Boolean).flatMap(keysOf),
];

test('every key of the schema has a description', () => {
  expect(keysOf(published).filter(([, { description }]) => !description)).toEqual([]);
});

test('the reference names every key, provider type and default pattern', () => {
  const patterns = [...BUILT_IN.ignore, ...BUILT_IN.conventions, ...BUILT_IN.decisions];
  const words = [
    ...keysOf(published).map(([key]) => key),
    ...Object.keys(TRAITS),
    ...patterns.map((pattern) => pattern.replace(/^\*\*\//, '')),
  ];
  expect(missing(manifest, words)).toEqual([]);
});

test('the manual names every panel, lens, signal and default model', () => {
  expect(missing(panels, [...BUILT_IN.panels.keys(), ...LENSES, ...SIGNALS])).toEqual([]);
  const models = VENDORS.flatMap((vendor) => Object.values(vendor.models));
  expect(missing(page('providers'), models)).toEqual([]);
});
