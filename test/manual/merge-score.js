// Scores the merge rule in src/ on labelled duplicates, as docs/merging.md describes.
//
//   node test/manual/merge-score.js FILE
//
// FILE is JSON: [{ comments: [{ tool, text, issue }] }], one entry for each pull request. Comments
// of one entry with the same `issue` are duplicates. Exits 1 if the whole set misses the target.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';

const TARGET = { precision: 96, f1: 94 };

const LAYOUTS = {
  title: (text) => ({ title: text, body: '' }),
  'body under a clipped title': (text) => ({ title: text.slice(0, 80), body: text }),
  'title and body': (text) => ({ title: text, body: text }),
};
const HALVES = {
  tuning: (index) => index % 2 === 0,
  'held out': (index) => index % 2 === 1,
  all: () => true,
};

const file = process.argv[2];
if (!file) {
  console.error('Usage: node test/manual/merge-score.js FILE');
  process.exit(2);
}
register('../support/source-hooks.js', import.meta.url);
const { groupDuplicates } = await import('../../src/findings/merge.js');

function score(pullRequests, layout) {
  const pairs = { merged: 0, duplicate: 0, both: 0 };
  for (const { comments } of pullRequests) {
    const findings = comments.map(({ tool, text, issue }) => ({
      ...{ path: 'file', side: 'head', startLine: 1, endLine: 1, quote: '', origin: 'model' },
      ...{ seat: tool, issue, ...layout(text) },
    }));
    const groupOf = new Map(
      groupDuplicates(findings).flatMap((group) => group.map((finding) => [finding, group])),
    );
    findings.forEach((a, index) => {
      for (const b of findings.slice(0, index).filter(({ seat }) => seat !== a.seat)) {
        const merged = groupOf.get(a) === groupOf.get(b);
        pairs.merged += merged;
        pairs.duplicate += a.issue === b.issue;
        pairs.both += merged && a.issue === b.issue;
      }
    });
  }
  const percent = (part, whole) => Math.round((1000 * part) / whole) / 10;
  return {
    duplicates: pairs.duplicate,
    precision: percent(pairs.both, pairs.merged),
    recall: percent(pairs.both, pairs.duplicate),
    f1: percent(2 * pairs.both, pairs.merged + pairs.duplicate),
  };
}

const data = JSON.parse(readFileSync(file, 'utf8'));
const rows = Object.entries(LAYOUTS).flatMap(([text, layout]) =>
  Object.entries(HALVES).map(([half, holds]) => {
    const pullRequests = data.filter((_, index) => holds(index));
    return { text, half, ...score(pullRequests, layout) };
  }),
);
console.table(rows);
const met = ({ precision, f1 }) => precision >= TARGET.precision && f1 >= TARGET.f1;
process.exitCode = rows.filter(({ half }) => half === 'all').every(met) ? 0 : 1;
