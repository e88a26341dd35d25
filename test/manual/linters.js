// Runs the real ruff, semgrep and zizmor through `rollcall review --run-linters`, with a baseline.
//
//   pip install ruff semgrep zizmor && node test/manual/linters.js [--record]
//
// With --record, their reports replace those in test/checks/fixtures.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { placesOf, PROJECTS } from '../checks/linted-projects.js';
import { runCli } from '../support/cli.js';
import { aFolder, aRepository, gitEnv, removeFolders } from '../support/repository.js';

/** Leaves out the rules' documentation, which is most of a report. */
const brief = (key, value) => (['help', 'fullDescription'].includes(key) ? undefined : value);

async function check(name, { run, before, after, findings, older, warning = '' }) {
  const kept = aFolder();
  // Keeps each report, as if it had been made on a runner: the head's as 0, then the baseline as 1.
  const keeping =
    `{ ${run}; } > "$KEPT/out"; cat "$KEPT/out"; n=$(ls "$KEPT" | grep -c '^[01]'); ` +
    'cat lint.sarif "$KEPT/out" 2>/dev/null | sed "s#$PWD#/home/runner/work/shop/shop#g" > "$KEPT/$n"';
  const manifest = {
    reviewers: { lint: { sarif: 'lint.sarif', baseline: 'base.sarif', run: keeping } },
    panels: { main: { reviewers: ['lint'] } },
  };
  const repository = aRepository({ ...before, '.github/rollcall.yml': stringify(manifest) });
  repository.write(after);
  const { stdout, log } = await runCli(['review', '--run-linters', '--format', 'json'], {
    cwd: repository.root,
    env: { ...gitEnv, PATH: process.env.PATH, HOME: aFolder(), KEPT: kept },
  });
  assert.notEqual(stdout, '', log);
  const record = JSON.parse(stdout);
  const [seat] = record.seats;
  assert.equal(seat.outcome, 'answered', seat.detail);
  assert.deepEqual(
    [record.verdict, placesOf(record.findings), seat.older],
    ['fail', findings, older],
  );
  assert.ok(seat.detail.includes(warning), seat.detail);
  console.log(`${name}: ${findings.join(', ')}; ${older} older`);

  if (!process.argv.includes('--record')) return;
  for (const [index, suffix] of ['', '-base'].entries()) {
    const report = JSON.stringify(
      JSON.parse(readFileSync(join(kept, String(index)), 'utf8')),
      brief,
    );
    writeFileSync(
      new URL(`../checks/fixtures/${name}${suffix}.sarif`, import.meta.url),
      `${report}\n`,
    );
  }
}

try {
  for (const [name, project] of Object.entries(PROJECTS)) await check(name, project);
} finally {
  removeFolders();
}
