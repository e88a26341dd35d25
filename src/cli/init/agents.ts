import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readAsset } from '../../assets.js';
import { openClone } from '../../change/checkout.js';
import { logText } from '../../report/escape.js';
import type { Io } from '../io.js';
import { create } from './command.js';

const LIST = 'rollcall handoff --format hook';
// Someone who shares the repository may not have Rollcall.
const HOOK = { matcher: 'startup', hooks: [{ type: 'command', command: `${LIST} || exit 0` }] };

/** Claude Code and Codex read the same formats, from different places. */
const AGENTS = [
  { skills: '.claude/skills', hooks: '.claude/settings.json' },
  { skills: '.agents/skills', hooks: '.codex/hooks.json' },
];

export async function initAgents(io: Io): Promise<number> {
  const { root } = await openClone(io.cwd, io.env);
  const settings = `${JSON.stringify({ hooks: { SessionStart: [HOOK] } }, null, 2)}\n`;
  const done: string[] = [];
  const steps: string[] = [];
  for (const { skills, hooks } of AGENTS) {
    done.push(
      await create(root, `${skills}/rollcall-handoff/SKILL.md`, readAsset('handoff/skill.md')),
    );
    done.push(await create(root, hooks, settings));
    if ((await readFile(join(root, hooks), 'utf8').catch(() => '')).includes(LIST)) continue;
    steps.push(`In ${hooks}, add this to the list hooks.SessionStart:\n   ${JSON.stringify(HOOK)}`);
  }
  steps.push(
    'Commit the files.',
    'In Codex, trust the project, and approve the hook under /hooks.',
  );
  const lines = [...done, '', 'What remains:', ...steps.map((step, at) => `${at + 1}. ${step}`)];
  io.out(`${logText(lines.join('\n'))}\n`);
  return 0;
}
