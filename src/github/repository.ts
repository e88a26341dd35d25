import type { Status } from '../domain/github.js';
import type { Role } from '../domain/manifest.js';
import { CouldNotRun } from '../util/errors.js';
import type { Api } from './api.js';
import { nullIf } from './failure.js';
import { sameName, text } from './wire.js';

const hidden = nullIf('missing', 'forbidden');

export const readRole = (api: Api, login: string): Promise<Role> =>
  api
    .rest({
      doing: `read the role of ${login}`,
      needs: 'metadata: read',
      route: 'GET /collaborators/{login}/permission',
      params: { login },
      // `permission` is the base of any role, custom ones too, but hides maintain and triage.
      read: ({ permission, role_name }: { permission: string; role_name?: string }): Role => {
        if (text(permission) === 'admin') return 'admin';
        if (permission === 'write') return role_name === 'maintain' ? 'maintain' : 'write';
        if (permission === 'read') return role_name === 'triage' ? 'triage' : 'read';
        return 'none';
      },
    })
    .catch(nullIf('missing'))
    .then((role) => role ?? 'none');

export async function readFile(api: Api, path: string, ref: string | null) {
  const place = `${path} in ${api.repository}`;
  const purpose = { doing: `read ${place}`, needs: 'contents: read' };
  const pin = () =>
    api
      .rest({
        ...purpose,
        route: 'GET /commits/{ref}',
        params: { ref: ref ?? 'HEAD', per_page: 1 },
        read: (data: { sha: string }) => text(data.sha),
      })
      // An unknown ref is a 422, and an empty repository a 409.
      .catch(nullIf('missing', 'invalid'));
  const commit = ref !== null && /^[0-9a-f]{40}$/.test(ref) ? ref : await pin();

  // A ref that could not be pinned is still asked for: "no such file" must come from this route.
  const entry = await api
    .rest({
      ...purpose,
      route: 'GET /contents/{path}',
      params: { path, ...((commit ?? ref) !== null && { ref: commit ?? ref }) },
      read: (data: { type?: string; encoding?: string; content?: string; sha: string }) => data,
    })
    .catch(nullIf('missing'));
  if (entry === null) return null;
  if (entry.type !== 'file') throw new CouldNotRun(`${place} is not a file. Name a regular file.`);
  // Above 1 MB the content comes back empty, which must not pass for an empty file.
  if (entry.encoding !== 'base64' || entry.content === undefined) {
    throw new CouldNotRun(`${place} is larger than 1 MB. Make it smaller.`);
  }
  return { bytes: Buffer.from(entry.content, 'base64'), commit: commit ?? `blob:${entry.sha}` };
}

export const readIssue = (api: Api, number: number) =>
  api
    .rest({
      doing: `read issue #${number}`,
      needs: 'issues: read',
      route: 'GET /issues/{number}',
      params: { number },
      read: (data: { title: string; body?: string | null }) => ({
        title: text(data.title),
        body: data.body ?? '',
      }),
    })
    .catch(hidden);

interface WireRule {
  parameters?: { required_status_checks?: { context: string }[] };
}

interface WireBranch {
  protection?: { required_status_checks?: { enforcement_level?: string; contexts: string[] } };
}

export async function readRequiredContexts(api: Api, named: string | null) {
  const purpose = { doing: 'read the branch rules', needs: 'contents: read' };
  const read = (data: { default_branch: string }) => text(data.default_branch);
  const branch = named ?? (await api.rest({ ...purpose, route: 'GET /', read }).catch(hidden));
  if (branch === null) return null;

  const rules = api.list({
    ...purpose,
    route: 'GET /rules/branches/{branch}',
    params: { branch },
    read: (page: WireRule[]) =>
      page.flatMap((rule) => rule.parameters?.required_status_checks ?? []).map((c) => c.context),
  });
  // Unlike the protection route, this one needs no admin.
  const protection = api.rest({
    ...purpose,
    route: 'GET /branches/{branch}',
    params: { branch },
    read: (data: WireBranch) => {
      const checks = data.protection?.required_status_checks;
      return checks && checks.enforcement_level !== 'off' ? checks.contexts : [];
    },
  });
  const sources = await Promise.all([rules.catch(hidden), protection.catch(hidden)]);
  const contexts = [...new Set(sources.flatMap((source) => source ?? []))];
  // "None" can be said only when both kinds of rule were seen.
  return contexts.length === 0 && sources.includes(null) ? null : contexts;
}

interface WireStatus {
  context: string;
  state: Status['state'];
  description?: string | null;
  target_url?: string | null;
}

/** The combined route lists only the latest status of each context. */
export async function readStatus(api: Api, sha: string, context: string): Promise<Status | null> {
  const statuses = api.each({
    doing: `read the status of ${sha.slice(0, 7)}`,
    needs: 'statuses: write',
    route: 'GET /commits/{sha}/status',
    params: { sha },
    read: (data: { statuses: WireStatus[] }) =>
      data.statuses.filter((each) => sameName(each.context, context)),
  });
  for await (const { state, description, target_url } of statuses) {
    return { state, description: description ?? '', targetUrl: target_url ?? null };
  }
  return null;
}

/** Setting the same status twice changes nothing, so this write is retried like a read. */
export function setStatus(api: Api, sha: string, context: string, status: Status): Promise<void> {
  const { state, description, targetUrl } = status;
  return api.rest({
    doing: `set the status of ${sha.slice(0, 7)}`,
    needs: 'statuses: write',
    route: 'POST /statuses/{sha}',
    params: { sha, context, state, description, ...(targetUrl && { target_url: targetUrl }) },
    read: () => undefined,
  });
}
