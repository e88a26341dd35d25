import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { CouldNotRun } from '../../util/errors.js';
import { addresseeOf, readDraft } from '../folder.js';
import { manifestOnDisk } from '../../run/manifest.js';
import { logText } from '../../report/escape.js';
import type { Io } from '../../cli/io.js';
import { Board } from './board.js';
import { serve } from './server.js';

export interface BoardOptions {
  manifest?: string;
  extends?: string;
  port?: string;
}

/** Returns once the board is up. The server keeps the process alive until it is stopped. */
export async function board(given: string, options: BoardOptions, io: Io): Promise<number> {
  const { cwd, env } = io;
  const { port = '0', manifest = null } = options;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new CouldNotRun(`"${port}" is no port. Give a number up to 65535, or leave --port out.`);
  }
  const draft = await readDraft(resolve(cwd, given));
  // A wrong path should show now, not at the first question.
  if (manifest !== null && !options.extends) await manifestOnDisk(cwd, manifest, null);

  const site = new Board(draft.folder, {
    ...{ cwd, env, manifestFile: manifest, extends: options.extends ?? null },
    onProgress: (progress) => {
      if ('text' in progress) io.err(`${logText(progress.text)}\n`);
    },
  });
  const { url, ticket } = await serve(site, Number(port));
  const addressee = addresseeOf(draft);
  if (!addressee.ok) io.err(`${logText(addressee.problem)}\n`);
  io.out(`${url}\n`);
  io.err('The board is at that address; keep it to yourself. Ctrl-C stops it.\n');
  if (io.live && env.BROWSER !== 'none') openBrowser(ticket);
  return 0;
}

function openBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // The browser is the person's own and outlives us. If none opens, they have the address.
  spawn(opener, [url], { detached: true, stdio: 'ignore' })
    .on('error', () => undefined)
    .unref();
}
