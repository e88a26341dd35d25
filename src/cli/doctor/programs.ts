import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Env } from '../../util/env.js';
import type { ProviderSpec } from '../../domain/manifest.js';
import { AGENT_PACKAGES } from '../../providers/process/agent-packages.js';
import { PRESETS } from '../../providers/process/agent.js';
import { isProgram } from '../../system/programs.js';
import { problem, type Result } from './result.js';

const SCRIPT = /^[\w./-]+\.(?:[cm]?[jt]s|py|rb|sh)$/;

/** What an agent or a command would fail to start. Nothing is run. */
export function missingPrograms(spec: ProviderSpec, root: string, env: Env): Result[] {
  if (!('env' in spec)) return [];
  const missing = (what: string, remedy: string) => [
    problem(`The provider "${spec.name}" runs ${what}.`, remedy),
  ];
  if (spec.type !== 'command') {
    const { program } = PRESETS[spec.type];
    if (canRun(program, root, env)) return [];
    return missing(
      `\`${program}\`, which is not on PATH`,
      `For local reviews: npm install -g ${AGENT_PACKAGES[spec.type]}. The reusable workflow installs its own.`,
    );
  }

  const [program = '', script = ''] = spec.command;
  if (!canRun(program, root, env)) {
    return missing(
      `\`${program}\`, which is not ${isPath(program) ? 'an executable file' : 'on PATH'}`,
      'Install it, here and on the runner, or correct "command".',
    );
  }
  return SCRIPT.test(script) && !existsSync(resolve(root, script))
    ? missing(`${script}, which does not exist`, "Give its path from the repository's root.")
    : [];
}

const isPath = (program: string) => /[/\\]/.test(program);

function canRun(program: string, root: string, env: Env): boolean {
  const folders = isPath(program) ? [''] : (env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['', '.exe'] : [''];
  return folders.some((folder) =>
    endings.some((ending) => isProgram(resolve(root, folder, program + ending))),
  );
}
