// What several of GitHub's replies have in common.

/** Null once the account is deleted. */
export type WireUser = { login: string; type?: string } | null;

export function authorOf(user: WireUser): { author: string; bot: boolean } {
  const author = user?.login ?? 'ghost';
  return { author, bot: user?.type === 'Bot' || author.endsWith('[bot]') };
}

/** Inside a `read`: a field that the rest of the run rests on must really be there. */
export function text(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError('Expected a string.');
  return value;
}

export const sameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();
