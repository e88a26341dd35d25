import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';

export type Inputs = ReturnType<typeof readInputs>;

export function readInputs(env: Env) {
  const text = (name: string) => env[`INPUT_${name.toUpperCase()}`]?.trim() || null;
  const refuse = (name: string, expected: string) =>
    new CouldNotRun(`The input "${name}" is "${text(name) ?? ''}". It must be ${expected}.`);
  const choice = <const T extends string>(name: string, values: readonly T[]): T | null => {
    const given = text(name)?.toLowerCase();
    const value = values.find((allowed) => allowed === given);
    if (given !== undefined && value === undefined) throw refuse(name, values.join(' or '));
    return value ?? null;
  };

  const [, index = 0, count = 0] = (/^(\d+)\s*\/\s*(\d+)$/.exec(text('shard') ?? '') ?? []).map(
    Number,
  );
  if (text('shard') !== null && !(index >= 1 && index <= count)) {
    throw refuse('shard', 'a share such as 2/4, counted from 1');
  }
  const head = text('head')?.toLowerCase() ?? null;
  if (head !== null && !/^[0-9a-f]{40}$/.test(head)) throw refuse('head', 'a full commit SHA');

  return {
    token: text('github-token'),
    pr: text('pr'),
    panel: text('panel'),
    label: text('label') ?? 'review',
    auto: choice('auto', ['true', 'false']) === 'true',
    manifest: text('manifest') ?? '.github/rollcall.yml',
    extends: text('extends'),
    statusContext: text('status-context') ?? 'rollcall',
    reports: text('reports'),
    reportsArtifact: text('reports-artifact'),
    post: choice('post', ['true', 'false']) !== 'false' && count === 0,
    resume: text('resume'),
    shard: count === 0 ? null : { index, count },
    stage: choice('stage', ['triage', 'settle']),
    head,
    draft: text('draft'),
  };
}
