const MARK = '\uFFFD';
const WELL_FORMED =
  '[\\xC2-\\xDF][\\x80-\\xBF]' +
  '|(?:\\xE0[\\xA0-\\xBF]|\\xED[\\x80-\\x9F]|[\\xE1-\\xEC\\xEE\\xEF][\\x80-\\xBF])[\\x80-\\xBF]' +
  '|(?:\\xF0[\\x90-\\xBF]|\\xF4[\\x80-\\x8F]|[\\xF1-\\xF3][\\x80-\\xBF])[\\x80-\\xBF]{2}';
// A real mark that would read as an escape is escaped itself, so no two names become one.
const NON_ASCII = new RegExp(`(?!\\xEF\\xBF\\xBD[0-9A-F]{2})(${WELL_FORMED})|[\\x80-\\xFF]`, 'g');

/**
 * A name as text, from its bytes (one character each). A byte that is not UTF-8 becomes U+FFFD and
 * two hex digits, which JSON, GitHub and a file system can all hold.
 */
export function decodeName(bytes: string): string {
  return bytes.replace(NON_ASCII, (byte, character: string | undefined) =>
    character
      ? Buffer.from(character, 'latin1').toString()
      : MARK + byte.charCodeAt(0).toString(16).toUpperCase(),
  );
}

/** One spelling for all the paths that macOS or Windows would take for the same file. */
export function foldPath(path: string): string {
  const folded = /^[ -~]*$/.test(path)
    ? path.toLowerCase()
    : path
        .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
        .toLowerCase()
        .toUpperCase()
        .toLowerCase()
        .normalize('NFD');
  return folded.replace(/(?<=[^./ ])[. ]+(?=\/|$)/g, '');
}

/** In lower case and without the dot; '' if there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}

/** Names that agents load instructions, skills, hooks or servers from, as a file or a folder. */
const NAMES = new Set([
  ...['claude.md', 'claude.local.md', '.claude', '.claude.json', '.claude-plugin'],
  ...[
    'agents.md',
    'agents.override.md',
    'agent.md',
    '.agents',
    '.agent',
    '.codex',
    '.codex-plugin',
  ],
  ...['gemini.md', '.gemini', '.geminiignore', 'qwen.md', '.qwen', '.copilot'],
  ...['copilot-instructions.md', 'skill.md', '.mcp.json', '.lsp.json'],
  ...['.cursor', '.cursorrules', '.cursorignore', '.windsurf', '.windsurfrules', '.clinerules'],
  ...['.roo', '.roorules', '.roomodes', '.continue', '.kiro', '.junie', '.amazonq', '.goosehints'],
  ...['.opencode', 'opencode.json', 'opencode.jsonc', '.aider.conf.yml', '.aiderignore'],
  // An agent's search obeys these, so they could hide code from it.
  ...['.ignore', '.rgignore'],
]);

/** Names that mean this only in a certain folder. */
const WITHIN = new Map([
  [
    '.github',
    new Set([
      ...['instructions', 'prompts', 'chatmodes', 'agents', 'skills', 'hooks', 'copilot'],
      ...['plugin', 'mcp.json', 'lsp.json'],
    ]),
  ],
  ['.vscode', new Set(['mcp.json'])],
]);

/** Whether a coding agent would take this file as instructions or config rather than as data. */
export function isAgentFile(path: string): boolean {
  return foldPath(path)
    .split(/[/\\]/)
    .some((name, index, names) => NAMES.has(name) || WITHIN.get(names[index - 1] ?? '')?.has(name));
}
