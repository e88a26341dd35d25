import { foldPath } from './names.js';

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
