import type { Commit, History, Tree } from '../domain/change.js';
import type { Provider, Question, Reply } from '../domain/provider.js';
import { isPlaceholder, PLACEHOLDER } from '../report/mask.js';
import { once } from '../util/lazy.js';
import { patternOf } from '../util/search.js';
import type { Secrets } from './secrets.js';

const NOTE =
  `Each word that begins ${PLACEHOLDER} stands for one secret, which the files hold in clear. ` +
  'Quote it as you see it, and leave it out of suggestions. ' +
  'If one is called or run, code is being hidden from you.';

/** Every model, agent and command is reached through this, so none is sent a secret. */
export function askWithout<T>(secrets: Secrets, provider: Provider, question: Question<T>) {
  return masked(question, secrets).then(async (safe) =>
    unmasked(await provider.ask(safe), secrets),
  );
}

async function masked<T>(question: Question<T>, secrets: Secrets): Promise<Question<T>> {
  const { rules, brief, instruction, fields, trees } = question;
  const diff = await secrets.diff(question.diff);
  const texts = await secrets.json({ fields, rules, brief, instruction });
  const hides = diff.includes(PLACEHOLDER) || [texts.brief, texts.instruction].some(isPlaceholder);
  return {
    ...{ ...question, ...texts, diff },
    instruction: hides ? `${NOTE}\n\n${texts.instruction}` : texts.instruction,
    files: await secrets.names(question.files),
    trees: trees && {
      // A command starts in the base, whose scripts must run as they are.
      base: trees.base,
      reviewed: maskedTree(trees.reviewed, secrets),
      ...(trees.before && { before: maskedTree(trees.before, secrets) }),
      ...(trees.history && { history: maskedHistory(trees.history, secrets) }),
    },
  };
}

/** What an answer rests on is remembered under the files' real names, as hashes. */
function unmasked<T>(reply: Reply<T>, secrets: Secrets): Reply<T> {
  if (reply.kind !== 'answered') return reply;
  const real = (paths: string[]) => paths.map((path) => secrets.unmask(path));
  const { looked, answer } = reply;
  const read = (answer as { read?: string[] } | null)?.read;
  return {
    ...reply,
    ...(looked && { looked: { ...looked, paths: real(looked.paths) } }),
    ...(read && { answer: { ...answer, read: real(read) } }),
  };
}

/** All seats share one masked copy of a tree. */
const views = new WeakMap<Secrets, Map<Tree, Tree>>();

export function maskedTree(tree: Tree, secrets: Secrets): Tree {
  const made = views.get(secrets) ?? new Map<Tree, Tree>();
  views.set(secrets, made);
  const view = made.get(tree) ?? {
    ...tree,
    paths: once(async () => secrets.names(await tree.paths())),
    async read(name, most) {
      const path = secrets.unmask(name);
      const bytes = (await tree.read(path)) ?? (path === name ? null : await tree.read(name));
      return bytes && (await secrets.file(path, bytes)).subarray(0, most);
    },
    // It is the masked text that is searched, so no result tells anything about a secret.
    async search(text, { under, ...options }) {
      // Git picks the files to search for a literal text, and has never seen a placeholder.
      const asPattern = !options.regex && isPlaceholder(text);
      const matches = await tree.search(asPattern ? patternOf(text, options) : text, {
        ...{ ...options, ...(asPattern && { regex: true }) },
        ...{ under: secrets.unmask(under), filter: secrets },
      });
      const names = await secrets.names(matches.map(({ path }) => path));
      return matches.map((match, at) => ({ ...match, path: names[at] ?? '' }));
    },
    snapshot: once(() => tree.snapshot(secrets)),
  };
  made.set(tree, view);
  return view;
}

function maskedHistory(history: History, secrets: Secrets): History {
  const safe = async (commits: Promise<Commit[] | null>) => secrets.json(await commits);
  return {
    log: (path, limit) => safe(history.log(secrets.unmask(path), limit)),
    blame: (path, ...lines) => safe(history.blame(secrets.unmask(path), ...lines)),
  };
}
