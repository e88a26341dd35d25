import { runCheck } from '../../src/checks/checks.js';

/**
 * A changed file whose head is `text`, in one hunk. `added` lists the lines that the change adds;
 * all of them when it is left out.
 */
export function changed(path, text, added) {
  const lines = text
    .replace(/\n$/, '')
    .split('\n')
    .map((line, index) => (!added || added.includes(index + 1) ? '+' : ' ') + line);
  return {
    path,
    text,
    status: 'modified',
    added: added?.length ?? lines.length,
    hunks: [{ baseStart: 1, baseCount: 0, headStart: 1, headCount: lines.length, lines }],
  };
}

export function treeOf(files) {
  const texts = new Map(files.map((file) => [file.path, file.text]));
  return {
    paths: async () => [...texts.keys()],
    read: async (path) => (texts.has(path) ? Buffer.from(texts.get(path)) : null),
  };
}

export const check = (name, ...files) => runCheck(name, { files, head: treeOf(files) });

export const brief = (claims) => claims.map((claim) => `${claim.severity} ${claim.startLine}`);
