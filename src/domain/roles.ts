import type { Role, Settings } from './manifest.js';

const ROLES: readonly Role[] = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];

export const atLeast = (role: Role, needed: Role): boolean =>
  ROLES.indexOf(role) >= ROLES.indexOf(needed);

/** Why a person may not dismiss or override, or null if they may. */
export function barred(
  person: { login: string; role: Role },
  author: string,
  overrides: Settings['overrides'],
): string | null {
  if (!atLeast(person.role, overrides.role)) return `that takes the ${overrides.role} role`;
  const isAuthor = person.login.toLowerCase() === author.toLowerCase();
  return isAuthor && !overrides.allowAuthor
    ? "the manifest leaves that to someone other than the pull request's author"
    : null;
}
