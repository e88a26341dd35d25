import { once } from '../../util/lazy.js';
import { isMadeUpPassword, isMadeUpToken } from './placeholders.js';
import { secretAt, type Secret } from './secret.js';

/**
 * The preset's rules that run, with the name of what each finds. Left out: `filter-comments`, by
 * which a comment in the change could switch the scan off; `gcp`, which opens files on disk; and
 * `privatekey`. Keys of both kinds are found by private-keys.ts.
 */
const NAMES = new Map([
  ['1password', 'A 1Password token'],
  ['anthropic', 'An Anthropic key'],
  ['aws', 'An AWS secret access key'],
  ['basicauth', 'A password in a URL'],
  ['cloudflare', 'A Cloudflare token'],
  ['database-connection-string', 'A database password'],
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

export async function findWithSecretlint(text: string): Promise<Secret[]> {
  const { lintSource, rules } = await load();
  const secrets: Secret[] = [];
  // Reports are taken straight from the rules: the core compares every pair of those it is given.
  const listening = rules.map(({ name, rule }) => {
    const create: typeof rule.create = (context, options) =>
      rule.create(
        {
          ...context,
          report({ message, range }) {
            const secret = secretOf(name, text, range[0], message.data as Data);
            if (secret) secrets.push(secret);
          },
        },
        options,
      );
    return { id: rule.meta.id, rule: { ...rule, create } };
  });
  await lintSource({
    // The core would drop a leading BOM, and every offset would be one short.
    source: { content: text.replace(/^\uFEFF/, ' '), filePath: 'text', contentType: 'text' },
    options: { config: { rules: listening }, noPhysicFilePath: true },
  });
  return secrets;
}

/** Each rule has its own name for the text that it matched. */
type Data = Partial<Record<string, string>>;

const URL_PASSWORD = /^(?<before>[\w+:]+:\/\/[^:/]+:)(?<password>[^@/]+)@(?<host>[\w.-]*)/;

function secretOf(name: string, text: string, from: number, data: Data): Secret | null {
  const { KEY, TOKEN, ID, URL, URI, CREDENTIAL } = data;
  const match = KEY ?? TOKEN ?? ID ?? URL ?? URI ?? CREDENTIAL;
  if (match === undefined) throw new Error(`secretlint gave no value for: ${name}`);
  // Some rules begin their range at the variable's name.
  const start = text.indexOf(match, from);

  const { before = '', password, host = '' } = URL_PASSWORD.exec(match)?.groups ?? {};
  if (password === undefined) return isMadeUpToken(match) ? null : secretAt(name, start, match);
  return isMadeUpPassword(password, host) ? null : secretAt(name, start + before.length, password);
}
