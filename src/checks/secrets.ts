import type { ChangedFile } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import { once } from '../util/lazy.js';
import { asSingleBytes, countBelow, lineFinder } from '../util/text.js';
import { claimAt } from './claims.js';
import { headLines, type Line } from './lines.js';
import {
  findOwnFormats,
  findPrivateKeys,
  findUrlPasswords,
  tokenAt,
  type Secret,
} from './secret-formats.js';

/** UTF-16, as PowerShell writes it, reaches us with a NUL beside each letter. */
const withoutNuls = (text: string) => text.replaceAll('\0', '');

/** What a shell appends to a UTF-16 file reaches us as garble, in either byte order. */
const withSingleBytes = (line: string) =>
  line.replace(/[\u0900-\u7eff]{8,}/g, (garble) =>
    ` ${asSingleBytes(garble, 'utf-16le')} ${asSingleBytes(garble, 'utf-16be')} `.replaceAll(
      '\n',
      ' ',
    ),
  );

/** In order of place, none overlapping another. A file's name plays no part, so any text will do. */
async function findSecrets(text: string): Promise<Secret[]> {
  const all = findPrivateKeys(text)
    .concat(await findWithSecretlint(text), findOwnFormats(text), findUrlPasswords(text))
    .sort((a, b) => a.start - b.start);
  const secrets: Secret[] = [];
  for (const secret of all) {
    const last = secrets.at(-1);
    if (last === undefined || secret.start >= last.end) secrets.push(secret);
    else for (const value of secret.values) last.values.push(value);
  }
  return secrets;
}

/** Every token has such a run, and little code does. */
const TOKEN_RUN = /(?<![\w+/=-])[\w+/=-]{20}[\w+/=.-]*/g;
const TOKEN_LIKE = /\d|[a-z][A-Z][a-z]?[A-Z]|^[a-z]{2,10}[_-][a-z_]*[A-Z]|^A[KS]IA/;
const CONTEXT = 100;

/** Keys and tokens in a whole tree or diff. Only the text around likely places is scanned. */
export async function findSecretsQuickly(text: string): Promise<Secret[]> {
  const places: [number, number][] = [];
  for (const { 0: run, index } of text.matchAll(TOKEN_RUN)) {
    if (!TOKEN_LIKE.test(run)) continue;
    const [from, to] = [Math.max(0, index - CONTEXT), index + run.length + CONTEXT];
    const last = places.at(-1);
    if (last && from <= last[1]) last[1] = to;
    else places.push([from, to]);
  }
  if (places.length === 0) return [];

  let length = 0;
  const starts = places.map(([from, to]) => (length += to - from + 1) - (to - from + 1));
  const found = await findWithSecretlint(places.map((place) => text.slice(...place)).join('\n'));
  const tokens = found.map(({ start, end, ...secret }) => {
    const at = countBelow(starts, start + 1) - 1;
    const shift = (places[at]?.[0] ?? 0) - (starts[at] ?? 0);
    return { ...secret, start: start + shift, end: end + shift };
  });
  return findPrivateKeys(text).concat(tokens, findOwnFormats(text));
}

/** Stands between hunks, so that nothing matches across the lines that they skip. */
const GAP: Line = { number: 0, text: '@@', added: false };
const ADVICE =
  'Anyone who can read the repository can use it, and deleting it leaves it in the ' +
  'history. Revoke it, then read the new one from the environment or a secret store.';

export async function secrets(file: ChangedFile): Promise<Claim[]> {
  // With the context, because a replaced key keeps its first and last lines.
  const lines = file.hunks.flatMap((hunk) => [GAP].concat(headLines(hunk)));
  const added = lines.flatMap((line, index) => (line.added ? [index] : []));
  if (added.length === 0) return [];

  const text = withoutNuls(lines.map((line) => withSingleBytes(line.text)).join('\n'));
  const lineAt = lineFinder(text);
  const seen = new Set<string>();
  return (await findSecrets(text)).flatMap(({ name, start, end }) => {
    const [from, to] = [lineAt(start) - 1, lineAt(end - 1)].map((at) => countBelow(added, at));
    const within = added.slice(from, to);
    const [first, last] = [lines[within[0] ?? -1], lines[within.at(-1) ?? -1]];
    if (!first || !last || seen.has(`${first.number} ${name}`)) return [];
    seen.add(`${first.number} ${name}`);
    const title = `${name} is committed`;
    const wording = { severity: 'red', category: 'secret', title, body: ADVICE } as const;
    return { ...claimAt(file.path, wording, first.number), endLine: last.number };
  });
}

/**
 * The preset's rules that run, with the name of what each finds. Left out: `filter-comments`, by
 * which a comment in the change could switch the scan off; `gcp`, which opens files on disk; and
 * those for private keys and for passwords in URLs, which secret-formats.ts finds.
 */
const NAMES = new Map([
  ['1password', 'A 1Password token'],
  ['anthropic', 'An Anthropic key'],
  ['aws', 'An AWS secret access key'],
  ['cloudflare', 'A Cloudflare token'],
  ['databricks', 'A Databricks token'],
  ['docker', 'A Docker token'],
  ['figma', 'A Figma token'],
  ['github', 'A GitHub token'],
  ['gitlab', 'A GitLab token'],
  ['grafana', 'A Grafana token'],
  ['groq', 'A Groq key'],
  ['hashicorp-vault', 'A Vault token'],
  ['huggingface', 'A Hugging Face token'],
  ['linear', 'A Linear key'],
  ['notion', 'A Notion token'],
  ['npm', 'An npm token'],
  ['openai', 'An OpenAI key'],
  ['sendgrid', 'A SendGrid key'],
  ['shopify', 'A Shopify token'],
  ['slack', 'A Slack token or webhook'],
  ['stripe', 'A Stripe key'],
  ['tailscale', 'A Tailscale key'],
  ['vercel', 'A Vercel token'],
]);

const load = once(async () => {
  const [{ lintSource }, preset, { secretLintProfiler }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
    import('@secretlint/profiler'),
  ]);
  // It would keep a hundred marks of every scan for as long as the process lives.
  secretLintProfiler.setEnabled(false);
  const rules = preset.rules.flatMap((rule) => {
    const name = NAMES.get(rule.meta.id.replace('@secretlint/secretlint-rule-', ''));
    return name === undefined ? [] : [{ name, rule }];
  });
  return { lintSource, rules };
});

async function findWithSecretlint(text: string): Promise<Secret[]> {
  const { lintSource, rules } = await load();
  const secrets: Secret[] = [];
  // Reports are taken straight from the rules: the core compares every pair of those it is given.
  const listening = rules.map(({ name, rule }) => {
    type Context = Parameters<typeof rule.create>[0];
    const report: Context['report'] = ({ message, range }) => {
      // Each rule has its own name for the text that it matched.
      const { KEY, TOKEN, ID, URL, URI, CREDENTIAL } = message.data as Record<string, string>;
      const match = KEY ?? TOKEN ?? ID ?? URL ?? URI ?? CREDENTIAL;
      if (match === undefined) throw new Error(`secretlint gave no value for: ${name}`);
      // Some rules begin their range at the variable's name.
      secrets.push(...tokenAt(name, text.indexOf(match, range[0]), match));
    };
    const create = (context: Context, options: object) =>
      rule.create({ ...context, report }, options);
    return { id: rule.meta.id, rule: { ...rule, create } };
  });
  await lintSource({
    // The core would drop a leading BOM, and every offset would be one short.
    source: { content: text.replace(/^\uFEFF/, ' '), filePath: 'text', contentType: 'text' },
    options: { config: { rules: listening }, noPhysicFilePath: true },
  });
  return secrets;
}
