import { resolve } from 'node:path';
import { rootOf } from '../change/checkout.js';
import { openLocal } from '../change/local.js';
import type { Range } from '../domain/change.js';
import type { GitHub } from '../domain/github.js';
import { parsePullReference } from '../pull/reference.js';
import type { RunRecord } from '../domain/record.js';
import type { ChangeView } from '../findings/view.js';
import { secretsOfEnv } from '../report/mask.js';
import { connectLocal } from './connect.js';
import { withHost } from './host.js';
import { NO_PAST, type Host, type Request, type Subject } from './job.js';
import { baseOr, filesBeside, unusedManifestNotes } from './local-files.js';
import * as manifests from './manifest.js';
import { readChange } from './prepare.js';
import { anchorOnPull } from './publish.js';
import { openPull, type PullSubject } from './pull-request.js';
import { resumable } from './resume.js';
import { review } from './review.js';

/** A review asked for on someone's own machine. It writes nothing to GitHub. */
export interface LocalRequest extends Pick<Host, 'env' | 'onProgress'> {
  cwd: string;
  base: string | null;
  head: string | null;
  panel: string | null;
  manifestFile: string | null;
  pr?: string | null;
  extends?: string | null;
  resume?: string | null;
  /** Records of this process to go on from. */
  records?: RunRecord[];
}

export interface Opened {
  subject: Subject | PullSubject;
  view: ChangeView;
  request: Request;
  host: Host;
}

export function reviewLocal(local: LocalRequest): Promise<{ record: RunRecord }> {
  return withLocal(local, async ({ subject, view, request, host }) => {
    const record = await review(subject, view, request, host);
    return 'pull' in subject ? anchorOnPull(record, subject, view, null, host) : { record };
  });
}

export function withLocal<T>(local: LocalRequest, use: (opened: Opened) => Promise<T>): Promise<T> {
  return withHost(local, async (host) => {
    const subject = await openSubject(local, host);
    const view = await readChange(subject);
    const root = (await rootOf(local.cwd, host.env)) ?? local.cwd;
    if (local.manifestFile === null) {
      subject.notes.push(...(await unusedManifestNotes(root, subject.range)));
    } else {
      const beside = await filesBeside(resolve(local.cwd, local.manifestFile), host.env);
      subject.trustedFile = baseOr(beside, subject);
    }
    const resumed = local.resume
      ? await resumable(resolve(local.cwd, local.resume), subject, view, host)
      : [];
    const request: Request = {
      ...{ requestedBy: null, runUrl: null, shard: null, ask: 'lacking', exactPanel: true },
      panels: local.panel === null ? [] : [local.panel],
      records: [...resumed, ...(local.records ?? [])],
      reports: { folder: root, workspace: root },
    };
    return use({ subject, view, request, host });
  });
}

async function openSubject(local: LocalRequest, host: Host): Promise<Subject | PullSubject> {
  const { cwd, base, head, manifestFile } = local;
  const { env, workFolder, masker } = host;
  const manifest = async (range: Range, github?: GitHub) => {
    const parent = local.extends
      ? await manifests.readParent(github ?? (await connectLocal(cwd, null, host)), local.extends)
      : null;
    return manifestFile === null
      ? manifests.manifestOfBase(range, manifests.DEFAULT_MANIFEST, parent)
      : manifests.manifestOnDisk(cwd, manifestFile, parent);
  };

  if (local.pr) {
    const { number, named } = parsePullReference(local.pr);
    const github = await connectLocal(cwd, named, host);
    const pull = await github.pull(number);
    const checkout = await rootOf(cwd, env);
    const options = { github, pull, head: head ?? pull.head, statusContext: 'rollcall', checkout };
    return openPull({ ...options, manifest: (range) => manifest(range, github) }, host);
  }

  const range = await openLocal({ cwd, base, head, env, workFolder });
  const loaded = await manifest(range);
  for (const secret of secretsOfEnv(env, loaded.secretVariables)) masker.add(secret);
  return {
    ...{ range, manifest: loaded, past: NO_PAST, soleAuthor: null, notes: [] },
    origin: { repository: null, pullRequest: null, serverUrl: null },
    discussion: () => Promise.resolve({ title: '', description: '', issues: [], threads: [] }),
  };
}
