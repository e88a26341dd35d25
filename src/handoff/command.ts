import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readAsset } from '../assets.js';
import { openClone } from '../change/checkout.js';
import type { Io } from '../cli/io.js';
import { logText } from '../report/escape.js';
import { countOf } from '../report/words.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { contentOf, findHandoffs, FOLDER, hideFolder, quoted } from './folder.js';
import { Journal } from './journal.js';

export interface ListOptions {
  format: 'text' | 'json' | 'hook';
}

export async function listHandoffs({ format }: ListOptions, io: Io): Promise<number> {
  const { offered, refused } = await findHandoffs(await openClone(io.cwd, io.env));
  const waiting = offered.flatMap((file) => {
    try {
      const { title, branch, base, after, tasks } = contentOf(file);
      const listed = tasks.map(({ title, files, verify }) => ({ title, files, verify }));
      return [
        { path: file.path, title, branch, base, after: after?.number ?? null, tasks: listed },
      ];
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      refused.push({ path: file.path, reason: error.message });
      return [];
    }
  });

  if (format === 'json') {
    io.out(`${JSON.stringify({ waiting, refused }, null, 2)}\n`);
  } else if (format === 'hook') {
    // This goes to an agent, and even the name of a refused file may be a stranger's words.
    const names = waiting.map(({ path }) => quoted(path)).join(', ');
    if (names) io.out(`Handoffs that wait: ${names}. Start one only if the user asks.\n`);
  } else {
    const lines = waiting.map(({ path, title, tasks, after }) => {
      const size = countOf(tasks.length, 'task') + (after ? `, after #${after}` : '');
      return `Waiting  ${quoted(path)}: ${title} (${size})`;
    });
    if (lines.length === 0) lines.push('No handoff waits. `rollcall handoff new NAME` starts one.');
    lines.push(...refused.map(({ path, reason }) => `Refused  ${quoted(path)}: ${reason}`));
    io.out(`${logText(lines.join('\n'))}\n`);
  }
  return 0;
}

export async function newHandoff(given: string, io: Io): Promise<number> {
  const name = given.replace(/\.md$/i, '');
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._ -]*$/u.test(name)) {
    throw new CouldNotRun(`${quoted(given)} is no name for a handoff. Use one like add-retries.`);
  }
  const clone = await openClone(io.cwd, io.env);
  const unfit = (await findHandoffs(clone)).refused.find(({ path }) => path === FOLDER);
  if (unfit) throw new CouldNotRun(`${quoted(FOLDER)} is refused: ${unfit.reason}.`);

  const path = `${FOLDER}/${name}.md`;
  const text = readAsset('handoff/template.md').replaceAll('NAME', name.replace(/[ .]+/g, '-'));
  try {
    await hideFolder(clone);
    await mkdir(join(clone.root, FOLDER), { recursive: true });
    await writeFile(join(clone.root, path), text, { flag: 'wx' });
  } catch (cause) {
    throw new CouldNotRun(
      (cause as NodeJS.ErrnoException).code === 'EEXIST'
        ? `${quoted(path)} exists already. Edit it, or choose another name.`
        : `Cannot write ${quoted(path)}: ${messageOf(cause)}. Correct that, and run this again.`,
    );
  }
  // An abandoned handoff of this name must not lend the new one its branch or its finished tasks.
  await rm(await Journal.folderOf(clone, path), { recursive: true, force: true });
  io.out(`Wrote ${quoted(path)}. Fill it in, and check it with \`rollcall handoff\`.\n`);
  return 0;
}
