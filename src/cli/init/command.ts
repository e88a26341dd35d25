import { lstat, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { readAsset } from '../../assets.js';
import { openClone } from '../../change/checkout.js';
import { spellingsOf } from '../../manifest/load.js';
import { DEFAULT_MANIFEST } from '../../run/manifest.js';
import { logText } from '../../report/escape.js';
import { CouldNotRun, messageOf } from '../../util/errors.js';
import { findCallers, hasPlaceholder, runsOn, textOf, type Caller } from '../doctor/workflow.js';
import type { Io } from '../io.js';

export interface InitOptions {
  uses?: string;
}

const CALLER = '.github/workflows/rollcall.yml';
const FOLLOWER = '.github/workflows/rollcall-forks.yml';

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
  const first = callers.find((each) => each.kind === 'workflow' && runsOn(each, 'pull_request'));
  if (first && !callers.some((each) => runsOn(each, 'workflow_run'))) {
    done.push(await create(root, FOLLOWER, followerOf(first)));
  }
  const unowned = (await findCallers(root)).callers.filter(hasPlaceholder).map(({ file }) => file);
  const wanted = / uses: (\S+)/.exec(caller)?.[1] ?? '';
  const repairs = [
    callers.length === 0 && `${CALLER} does not call Rollcall. Rename it, and run this again.`,
    present && uses !== undefined && present.uses !== wanted
      ? `--uses changes no file that exists. In ${present.file}, write "uses: ${wanted}".`
      : unowned.length > 0 &&
        `In ${unowned.join(' and ')}, replace OWNER with the account that hosts Rollcall on GitHub.`,
  ];
  const steps = [
    ...repairs.filter((step) => typeof step === 'string'),
    'Add ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY as a secret of the repository:\n' +
      '   gh secret set ANTHROPIC_API_KEY',
    'Commit the files and merge them into the default branch.',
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

/** A second caller, with the first one's inputs and secrets, that runs when the first has ended. */
function followerOf({ file, workflow, job, jobId, inputs }: Caller): string {
  const given = Object.entries(inputs).filter(([name]) => name !== 'pr');
  const { uses, secrets, permissions } = job;
  const follower = {
    name: 'Rollcall for forks and Dependabot',
    on: { workflow_run: { workflows: [textOf(workflow.name) || file], types: ['completed'] } },
    permissions: workflow.permissions,
    jobs: {
      [jobId]: {
        permissions,
        uses,
        with: given.length > 0 ? Object.fromEntries(given) : undefined,
        secrets,
      },
    },
  };
  const heading = [
    "Forks and Dependabot get no secrets in their own runs, so this follows each with the repository's.",
    'It runs none of their code. `forks` in the manifest says whose heads are reviewed unasked.',
    `Keep its inputs the same as in ${file}.`,
  ];
  return `${heading.map((line) => `# ${line}\n`).join('')}${stringify(follower, { lineWidth: 0 })}`;
}

const kept = (path: string) => `Kept ${path}, which already exists.`;

export async function create(root: string, path: string, text: string): Promise<string> {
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
