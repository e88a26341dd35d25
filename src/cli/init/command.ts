import { lstat, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readAsset } from '../../assets.js';
import { openClone } from '../../change/checkout.js';
import { spellingsOf } from '../../manifest/load.js';
import { DEFAULT_MANIFEST } from '../../run/manifest.js';
import { logText } from '../../report/escape.js';
import { CouldNotRun, messageOf } from '../../util/errors.js';
import { findCallers, hasPlaceholder } from '../doctor/workflow.js';
import type { Io } from '../io.js';

export interface InitOptions {
  uses?: string;
}

const CALLER = '.github/workflows/rollcall.yml';

export async function init({ uses }: InitOptions, io: Io): Promise<number> {
  const caller = callerUsing(uses);
  const { root } = await openClone(io.cwd, io.env);
  // A second caller, under whatever name, would review everything twice.
  const [present] = (await findCallers(root)).callers;
  const done = [
    present ? kept(present.file) : await create(root, CALLER, caller),
    await create(root, DEFAULT_MANIFEST, readAsset('cli/init/manifest.yml')),
  ];

  const { callers } = await findCallers(root);
  const unowned = callers.find(hasPlaceholder);
  const wanted = / uses: (\S+)/.exec(caller)?.[1] ?? '';
  const repairs = [
    callers.length === 0 && `${CALLER} does not call Rollcall. Rename it, and run this again.`,
    present && uses !== undefined && present.uses !== wanted
      ? `--uses changes no file that exists. In ${present.file}, write "uses: ${wanted}".`
      : unowned &&
        `In ${unowned.file}, replace OWNER with the account that hosts Rollcall on GitHub.`,
  ];
  const steps = [
    ...repairs.filter((step) => typeof step === 'string'),
    'Add ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY as a secret of the repository:\n' +
      '   gh secret set ANTHROPIC_API_KEY',
    'Commit both files and merge them into the default branch.',
    `Once a pull request has been reviewed, require the status "${present?.statusContext ?? 'rollcall'}" under\n` +
      '   Settings > Rules > Rulesets.',
    'Check it all with `rollcall doctor`.',
  ];
  const lines = [
    ...done,
    '',
    'What remains:',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    '',
    'To try it now, with no key: rollcall review --panel offline',
  ];
  io.out(`${logText(lines.join('\n'))}\n`);
  return 0;
}

function callerUsing(uses: string | undefined): string {
  const template = readAsset('cli/init/caller.yml');
  if (uses === undefined) return template;
  const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(uses) ?? [];
  if (!repository || !ref) {
    throw new CouldNotRun(
      `--uses ${JSON.stringify(uses)} is not OWNER/REPO@REF. Write it like acme/rollcall@v1.`,
    );
  }
  return template.replace(/OWNER\/rollcall(\S+)@\S+/, `${repository}$1@${ref}`);
}

const kept = (path: string) => `Kept ${path}, which already exists.`;

async function create(root: string, path: string, text: string): Promise<string> {
  for (const name of spellingsOf(path)) {
    if (await lstat(join(root, name)).catch(() => null)) return kept(name);
  }
  try {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: 'wx' });
    return `Wrote ${path}.`;
  } catch (cause) {
    throw new CouldNotRun(
      `Cannot write ${path}: ${messageOf(cause)}. Correct that, and run this again.`,
    );
  }
}
