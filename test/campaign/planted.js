import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const quiet = ({ github, kill, disk }) => github.length === 0 && !kill && !disk;
const says = ({ scripts: { alpha } }, claim) => !alpha.failure && alpha.says.includes(claim);

/**
 * Bugs to put in a copy of the bundle. Each must breach its `invariant`. To save time, only the
 * runs that `promising(run, runBefore)` picks from the campaign are played.
 */
export const PLANTED = [
  {
    invariant: 'false pass',
    bug: 'silence counts as approval',
    promising: (run, before) => !before && quiet(run) && run.scripts.alpha.failure,
    find: /gaps\.length > 0 \? ['"]incomplete['"]/,
    put: "gaps.length > 0 ? 'pass'",
  },
  {
    invariant: 'false pass',
    bug: "an earlier run's blocker is forgotten",
    promising: (run, before) =>
      before && quiet(before) && says(before, 'outside') && quiet(run) && run.trigger === '/review',
    find: /memory: marker\.value/,
    put: 'memory: { ...marker.value, findings: [] }',
  },
  {
    invariant: 'second review',
    bug: 'a failed post is sent again without looking',
    promising: (run, before) =>
      !before && run.github.length === 1 && run.github[0][0].startsWith('review stored'),
    find: /own\.submitted\.find\(/,
    put: '[].find(',
  },
  {
    invariant: 'missing finding',
    bug: 'nits are dropped',
    promising: (run, before) => !before && quiet(run) && says(run, 'naming'),
    find: /claims = answers\.flatMap\(\(\{ findings[^}]*\}\) => \w+\)/,
    put: "$&.filter(({ severity }) => severity !== 'nit')",
  },
  {
    invariant: 'leaked secret',
    bug: 'a record is not masked',
    promising: (run, before) =>
      !before && quiet(run) && says(run, 'untested') && run.scripts.alpha.leaks,
    find: /(\{ \.\.\.record, findings \}), mask\)/,
    put: '$1, (text) => text)',
  },
  {
    invariant: 'leaked secret',
    bug: 'the compressed state marker holds the token',
    promising: (run, before) => !before && quiet(run),
    find: /JSON\.stringify\(storedPart\(smaller\)\)/,
    put: "JSON.stringify({ ...storedPart(smaller), by: process.env['INPUT_GITHUB-TOKEN'] })",
  },
  {
    invariant: 'left pending',
    bug: 'the post step does nothing',
    promising: (run, before) => !before && run.kill?.at === 'reviewer',
    find: /env\.STATE_pending/,
    put: "''",
  },
];

/** ncc puts a module in every chunk that needs it, so a patch may apply to several files. */
export function plant({ bug, find, put }, bundle, copy) {
  cpSync(bundle, copy, { recursive: true });
  const chunks = readdirSync(copy)
    .filter((name) => name.endsWith('.js'))
    .map((name) => [join(copy, name), readFileSync(join(copy, name), 'utf8')])
    .filter(([, text]) => find.test(text));
  if (chunks.length === 0) {
    throw new Error(
      `Cannot plant "${bug}": nothing in the bundle matches ${find}. Update the patch.`,
    );
  }
  for (const [path, text] of chunks) writeFileSync(path, text.replace(find, put));
}
