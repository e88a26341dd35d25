// Runs every .diff under a folder through the section splitter and the hunk parser.
//
//   node test/manual/diffs.js DIR
//
// Where NAME.diff.json stands beside NAME.diff, in the format of reviewdog's test data, the hunks
// must equal those in it. Exits 1 if any file differs.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: node test/manual/diffs.js DIR');
  process.exit(2);
}
register('../support/source-hooks.js', import.meta.url);
const { sectionsIn } = await import('../../src/change/files.js');
const { parseHunks } = await import('../../src/util/diff.js');

async function sectionsOf(diff) {
  const sections = [];
  // Small chunks cut lines apart, as a pipe does.
  const chunks = Array.from({ length: Math.ceil(diff.length / 7) }, (_, at) =>
    diff.subarray(at * 7, at * 7 + 7),
  );
  for await (const section of sectionsIn(chunks)) sections.push(section);
  return sections.map((section) => Buffer.from(section, 'latin1'));
}

const asHunk = (hunk) => ({
  baseStart: hunk.StartLineOld,
  baseCount: hunk.LineLengthOld,
  headStart: hunk.StartLineNew,
  headCount: hunk.LineLengthNew,
  lines: hunk.Lines.map((line) => ' +-'[line.Type] + line.Content),
});

async function check(file) {
  const diff = readFileSync(file);
  const sections = await sectionsOf(diff);
  assert.deepEqual(Buffer.concat(sections), diff);

  const parsed = sections.map((section) => parseHunks(section.toString()));
  const hunks = parsed.flat();
  assert.equal(hunks.length, diff.toString().match(/^@@ -/gm)?.length ?? 0);
  for (const { lines, baseCount, headCount } of hunks) {
    assert.equal(lines.filter((line) => line[0] !== '+').length, baseCount);
    assert.equal(lines.filter((line) => line[0] !== '-').length, headCount);
  }

  const compared = existsSync(`${file}.json`);
  if (compared) {
    const expected = JSON.parse(readFileSync(`${file}.json`, 'utf8'));
    assert.deepEqual(
      parsed,
      expected.map(({ Hunks }) => (Hunks ?? []).map(asHunk)),
    );
  }
  return `${sections.length} sections, ${hunks.length} hunks${compared ? ', as expected' : ''}`;
}

const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.diff'));
if (names.length === 0) throw new Error(`No .diff file under ${folder}`);
for (const name of names.sort()) {
  try {
    console.log(`ok    ${name}: ${await check(join(folder, name))}`);
  } catch (error) {
    console.log(`WRONG ${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
