// Runs the real agent CLIs through our provider against the stand-in model server.
// Usage: node test/manual/agents/run.js SCRATCH_FOLDER [--record] [codex copilot/quota control ...]
// It installs the pinned versions and runs each in a network namespace (unshare, ip), through a good
// answer and each failure of a vendor. The reviewed folder is planted with instructions, skills,
// hooks, MCP servers and an outward symlink. A case fails if any takes effect, and the control shows
// that they do without our settings. --record saves what the CLIs printed, which the tests replay.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { built } from '../../support/launch.js';

register('../../support/source-hooks.js', import.meta.url);
const { AGENT_PACKAGES } = await import('../../../src/providers/process/agent-cli.js');

const [folder, ...options] = process.argv.slice(2);
if (!folder || folder.startsWith('-')) {
  console.error(
    'Usage: node test/manual/agents/run.js SCRATCH [--record | --implement] [AGENT[/CASE]...]',
  );
  process.exit(2);
}
const scratch = resolve(folder);
mkdirSync(join(scratch, 'home'), { recursive: true });

function run(cwd, program, ...args) {
  const { status, error } = spawnSync(program, args, { cwd, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Third-party code runs only here: no network but loopback, and nothing of our environment. */
function isolated(cwd, ...args) {
  const path = [join(scratch, 'node_modules/.bin'), dirname(process.execPath), '/usr/bin', '/bin'];
  const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
  const env = ['env', '-i', `PATH=${path.join(':')}`, `HOME=${join(scratch, 'home')}`];
  const script = 'ip link set lo up && exec "$@"';
  run(cwd, 'unshare', ...asRoot, '--net', 'sh', '-c', script, 'sh', ...env, 'node', ...args);
}

writeFileSync(join(scratch, 'package.json'), '{ "private": true }\n');
const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline'];
run(scratch, 'npm', 'install', ...flags, ...Object.values(AGENT_PACKAGES));
// Its install script links the binary into place.
isolated(join(scratch, 'node_modules/@anthropic-ai/claude-code'), 'install.cjs');
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
if (options[0] === '--implement') {
  isolated(scratch, beside('implement.js'), built('cli.js'), ...options.slice(1));
} else isolated(scratch, beside('inside.js'), scratch, ...options);
