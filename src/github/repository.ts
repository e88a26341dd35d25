import { CouldNotRun } from '../util/errors.js';
import type { Role } from '../domain/manifest.js';
import type { Api } from './api.js';
import { or } from './failure.js';
import { text } from './wire.js';

const HIDDEN = ['missing', 'forbidden'] as const;

export async function readRole(api: Api, login: string): Promise<Role> {
  const outcome = await api.rest({
    doing: `read the role of ${login}`,
    needs: 'metadata: read',
    route: 'GET /collaborators/{login}/permission',
    params: { login },
    // `permission` is the base of any role, custom ones too, but hides maintain and triage.
    read: ({ permission, role_name }: { permission: string; role_name?: string }): Role => {
      switch (text(permission)) {
        case 'admin':
          return 'admin';
        case 'write':
          return role_name === 'maintain' ? 'maintain' : 'write';
        case 'read':
          return role_name === 'triage' ? 'triage' : 'read';
        default:
          return 'none';
      }
    },
  });
  return or(outcome, ['missing'], 'none');
}

export async function readFile(api: Api, path: string, ref: string | null) {
  const place = `${path} in ${api.name.owner}/${api.name.repo}`;
  const purpose = { doing: `read ${place}`, needs: 'contents: read' };
  const pin = async () => {
    const outcome = await api.rest({
      ...purpose,
      route: 'GET /commits/{ref}',
      params: { ref: ref ?? 'HEAD', per_page: 1 },
      read: (data: { sha: string }) => text(data.sha),
    });
    // An unknown ref is a 422, and an empty repository a 409.
    return or(outcome, ['missing', 'invalid'], null);
  };
  const commit = ref !== null && /^[0-9a-f]{40}$/.test(ref) ? ref : await pin();

  // A ref that could not be pinned is still asked for: "no such file" must come from this route.
  const outcome = await api.rest({
    ...purpose,
    route: 'GET /contents/{path}',
    params: { path, ...((commit ?? ref) !== null && { ref: commit ?? ref }) },
    read: (data: { type?: string; encoding?: string; content?: string; sha: string }) => data,
  });
  const entry = or(outcome, ['missing'], null);
  if (entry === null) return null;
  if (entry.type !== 'file') throw new CouldNotRun(`${place} is not a file. Name a regular file.`);
  // Above 1 MB the content comes back empty, which must not pass for an empty file.
  if (entry.encoding !== 'base64' || entry.content === undefined) {
    throw new CouldNotRun(`${place} is larger than 1 MB. Make it smaller.`);
  }
  return { bytes: Buffer.from(entry.content, 'base64'), commit: commit ?? `blob:${entry.sha}` };
}

export async function readIssue(api: Api, number: number) {
  const outcome = await api.rest({
    doing: `read issue #${number}`,
    needs: 'issues: read',
    route: 'GET /issues/{number}',
    params: { number },
    read: (data: { title: string; body?: string | null }) => ({
      title: text(data.title),
      body: data.body ?? '',
    }),
  });
  return or(outcome, HIDDEN, null);
}

interface WireRule {
  type: string;
  parameters?: { required_status_checks?: { context: string }[] };
}

interface WireBranch {
  protection?: { required_status_checks?: { enforcement_level?: string; contexts: string[] } };
}

export async function readRequiredContexts(api: Api, named: string | null) {
  const purpose = { doing: 'read the branch rules', needs: 'contents: read' };
  const defaultBranch = async () => {
    const read = (data: { default_branch: string }) => text(data.default_branch);
    return or(await api.rest({ ...purpose, route: 'GET /', read }), HIDDEN, null);
  };
  const branch = named ?? (await defaultBranch());
  if (branch === null) return null;

  const [rules, protection] = await Promise.all([
    api.pages({
      ...purpose,
      route: 'GET /rules/branches/{branch}',
      params: { branch },
      read: (list: WireRule[]) =>
        list.flatMap((rule) => rule.parameters?.required_status_checks ?? []),
    }),
    // Unlike the protection route, this one needs no admin.
    api.rest({
      ...purpose,
      route: 'GET /branches/{branch}',
      params: { branch },
      read: (data: WireBranch) => {
        const checks = data.protection?.required_status_checks;
        return checks && checks.enforcement_level !== 'off' ? checks.contexts : [];
      },
    }),
  ]);
  const sources = [
    rules.failure
      ? or<never, null>(rules.failure, HIDDEN, null)
      : rules.items.map((check) => check.context),
    or(protection, HIDDEN, null),
  ];
  const contexts = [...new Set(sources.flatMap((source) => source ?? []))];
  // "None" can be said only when both kinds of rule were seen.
  return contexts.length === 0 && sources.includes(null) ? null : contexts;
}
