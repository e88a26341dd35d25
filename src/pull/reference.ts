import { CouldNotRun } from '../util/errors.js';

/** Reads `12`, `#12` or a pull request's address. Only an address names a repository. */
export function parsePullReference(text: string): {
  number: number;
  named: { repository: string; serverUrl: string } | null;
} {
  const trimmed = text.trim();
  const bare = /^#?(\d{1,9})$/.exec(trimmed);
  const address = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]|$)/.exec(trimmed);
  const number = Number(bare?.[1] ?? address?.[3]);
  const [, serverUrl = '', repository = ''] = address ?? [];
  if (number > 0) return { number, named: address && { repository, serverUrl } };
  throw new CouldNotRun(
    `"${trimmed}" names no pull request. Give its number (12 or #12) or its address.`,
  );
}

export function assertOpen({ number, open }: { number: number; open: boolean }): void {
  if (open) return;
  throw new CouldNotRun(`Pull request #${number} is closed. Reopen it to have it reviewed.`);
}
