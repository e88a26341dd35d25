import type { Check } from './check.js';
import { claimAt } from './claims.js';
import { countBelow, headLines, lineFinder, type Line } from './lines.js';
import { findOwnFormats } from './secrets/formats.js';
import { findPrivateKeys } from './secrets/private-keys.js';
import type { Secret } from './secrets/secret.js';
import { findWithSecretlint } from './secrets/secretlint.js';

/** UTF-16, as PowerShell writes it, reaches us with a NUL beside each letter. */
const withoutNuls = (text: string) => text.replaceAll('\0', '');

/** In order of place, none overlapping another. A file's name plays no part, so any text will do. */
async function findSecrets(text: string): Promise<Secret[]> {
  const all = findPrivateKeys(text)
    .concat(await findWithSecretlint(text), findOwnFormats(text))
    .sort((a, b) => a.start - b.start);
  const secrets: Secret[] = [];
  for (const secret of all) {
    const last = secrets.at(-1);
    if (last === undefined || secret.start >= last.end) secrets.push(secret);
    else for (const value of secret.values) last.values.push(value);
  }
  return secrets;
}

/** The raw values, for the masker. A private key gives each line of its body. */
export async function secretsIn(text: string): Promise<string[]> {
  return [...new Set((await findSecrets(withoutNuls(text))).flatMap((secret) => secret.values))];
}

/** Stands between hunks, so that nothing matches across the lines that they skip. */
const GAP: Line = { number: 0, text: '@@', added: false };

export const secrets: Check = {
  async run(file) {
    // With the context, because a replaced key keeps its first and last lines.
    const lines = file.hunks.flatMap((hunk) => [GAP].concat(headLines(hunk)));
    const added = lines.flatMap((line, index) => (line.added ? [index] : []));
    if (added.length === 0) return [];

    const text = withoutNuls(lines.map((line) => line.text).join('\n'));
    const lineAt = lineFinder(text);
    const seen = new Set<string>();
    return (await findSecrets(text)).flatMap(({ name, start, end }) => {
      const within = added.slice(
        countBelow(added, lineAt(start) - 1),
        countBelow(added, lineAt(end - 1)),
      );
      const [first, last] = [lines[within[0] ?? -1], lines[within.at(-1) ?? -1]];
      if (!first || !last || seen.has(`${first.number} ${name}`)) return [];
      seen.add(`${first.number} ${name}`);
      return claimAt(
        file.path,
        { startLine: first.number, endLine: last.number, quote: '' },
        {
          severity: 'red',
          category: 'secret',
          title: `${name} is committed`,
          body:
            'Anyone who can read the repository can use it, and deleting it leaves it in the ' +
            'history. Revoke it, then read the new one from the environment or a secret store.',
        },
      );
    });
  },
};
