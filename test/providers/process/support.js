import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const SECRET = ['made', 'up', 'model', 'key'].join('-');

export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  return folder;
}

/** A head, a base and a work folder, with builders for what a provider is handed. */
export function makeBench(parent = tmpdir()) {
  const top = realpathSync(mkdtempSync(join(parent, 'rollcall-test-')));
  const [head, base, workFolder] = ['head', 'base', 'work'].map((name) =>
    writeFiles(join(top, name), {}),
  );
  const usages = [];
  const tree = (folder) => ({ snapshot: async () => folder, read: async () => null });
  return {
    top,
    head,
    base,
    workFolder,
    usages,
    context: (env) => ({
      env: { PATH: process.env.PATH, ...env },
      workFolder,
      redact: (text) => text.replaceAll(SECRET, '***'),
      addSecret() {},
    }),
    question: (more) => ({
      task: 'review',
      seat: 'mine#1',
      rules: 'RULES',
      brief: 'BRIEF',
      diff: Buffer.from('diff --git a/a.js b/a.js\n+DIFF-TEXT\n'),
      instruction: 'INSTRUCTION',
      files: ['a.js'],
      fields: {},
      trees: { reviewed: tree(head), base: tree(base) },
      onReplyBegun() {},
      onUsage: (usage) => usages.push(usage) > 0,
      ...more,
    }),
    remove: () => rmSync(top, { recursive: true, force: true }),
  };
}
