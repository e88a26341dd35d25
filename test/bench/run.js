// The benchmark. docs/measurements.md has its method.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { built } from '../support/launch.js';
import { table } from './rows.js';
import { endScenes } from './scene.js';

const MEASURES = readdirSync(new URL('measures', import.meta.url))
  .map((file) => basename(file, '.js'))
  .sort();
const USAGE = `Usage: npm run bench -- [--pr-agent EXECUTABLE] [${MEASURES.join(' | ')} ...]`;

const versionOf = (program) =>
  execFileSync(program, ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim();

function readArguments() {
  const { values, positionals } = parseArgs({
    options: { 'pr-agent': { type: 'string' } },
    allowPositionals: true,
  });
  const prAgent = values['pr-agent'] ?? null;
  const unknown = positionals.find((name) => !MEASURES.includes(name));
  if (unknown) throw new Error(`There is no measure "${unknown}".`);
  if (prAgent !== null && !existsSync(prAgent)) throw new Error(`There is no file ${prAgent}.`);
  if (!existsSync(built('action.js'))) {
    throw new Error(`There is no ${built('action.js')}. Run "npm run bundle" first.`);
  }
  try {
    versionOf('time');
  } catch {
    throw new Error('The benchmark needs GNU time on PATH, as "time".');
  }
  return { names: positionals.length > 0 ? positionals : MEASURES, prAgent };
}

async function measureAll({ names, prAgent }) {
  const load = loadavg()[0];
  const rows = [];
  for (const name of names) {
    console.error(`Measuring ${name}`);
    try {
      const { measure } = await import(`./measures/${name}.js`);
      rows.push(...(await measure({ prAgent })));
    } catch (error) {
      // The other figures took minutes, and are still worth having.
      console.error(error);
      rows.push({ what: name, figure: 'the measure broke', target: '', result: 'missed' });
    } finally {
      await endScenes();
    }
  }
  const hardware = [
    `${availableParallelism()} cores of ${cpus()[0].model}`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    type(),
    `Node ${process.versions.node}`,
    versionOf('git').replace(' version', ''),
  ];
  console.log(`${table(rows)}\n\n${hardware.join(', ')}.`);
  console.log(`Load average ${load.toFixed(2)} at the start.`);
  return rows.some(({ result }) => result === 'missed') ? 1 : 0;
}

try {
  process.exitCode = await measureAll(readArguments());
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
