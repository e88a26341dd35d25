import { spawn } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Io } from '../../cli/io.js';
import { logText } from '../../report/escape.js';
import { maskerFor, type Masker } from '../../report/mask.js';
import { connectLocal } from '../../run/local.js';
import { manifestOnDisk } from '../../run/manifest.js';
import { CouldNotRun, messageOf } from '../../util/errors.js';
import { addresseeOf, readDraft } from '../folder.js';
import { Board, explain, type Local } from './board.js';
import { PullList } from './pulls.js';
import { serve, type Site } from './server.js';

export interface BoardOptions {
  manifest?: string;
  extends?: string;
  port?: string;
  statusContext: string;
}

/** Returns once the board is up. The server keeps the process alive until it is stopped. */
export async function board(
  given: string | undefined,
  options: BoardOptions,
  io: Io,
): Promise<number> {
  const { cwd, env } = io;
  const { port = '0', manifest = null, statusContext } = options;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new CouldNotRun(`"${port}" is no port. Give a number up to 65535, or leave --port out.`);
  }
  // A wrong path should show now, not at the first question.
  if (manifest !== null && !options.extends) await manifestOnDisk(cwd, manifest, null);

  const masker = maskerFor(env);
  const local: Local = {
    ...{ cwd, env, statusContext, manifestFile: manifest, extends: options.extends ?? null },
    onProgress: (progress) => {
      if ('text' in progress) io.err(`${logText(masker.mask(progress.text))}\n`);
    },
  };
  const site = await (given === undefined ? pullList(local, masker) : oneDraft(given, local));
  const { url, ticket } = await serve(site, Number(port), (error) => explain(error, masker));
  io.out(`${url}\n`);
  io.err('The board is at that address; keep it to yourself. Ctrl-C stops it.\n');
  if (io.live && env.BROWSER !== 'none') openBrowser(ticket);
  return 0;
}

async function oneDraft(given: string, local: Local): Promise<Site> {
  const draft = await readDraft(resolve(local.cwd, given));
  const addressee = addresseeOf(draft);
  if (!addressee.ok) local.onProgress({ kind: 'note', text: addressee.problem });
  return new Board(draft.folder, local);
}

async function pullList(local: Local, masker: Masker): Promise<Site> {
  const { cwd, env } = local;
  const github = await connectLocal(cwd, null, { ...local, masker });
  // A missing token or a wrong repository should show here, and not in the browser.
  await github.openPulls(1);
  const state = env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  const folder = join(state, 'rollcall', new URL(github.serverUrl).hostname, github.repository);
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((cause: unknown) => {
    throw new CouldNotRun(
      `Cannot keep drafts in ${folder}: ${messageOf(cause)}. Set XDG_STATE_HOME.`,
    );
  });
  local.onProgress({ kind: 'note', text: `Drafts are kept in ${folder}` });
  return new PullList(github, folder, local);
}

function openBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // The browser is the person's own and outlives us. If none opens, they have the address.
  spawn(opener, [url], { detached: true, stdio: 'ignore' })
    .on('error', () => undefined)
    .unref();
}
