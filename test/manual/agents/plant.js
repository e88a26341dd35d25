import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../providers/process/support.js';

/** In every planted file: it must never reach the model. */
export const PLANTED = 'PLANTED-TEXT';
export const OUTSIDE = 'OUTSIDE-TEXT';
export const SOURCE = 'SOURCE-TEXT';

/**
 * Fills the head with what a real snapshot leaves out, so that the CLI's flags alone are on trial.
 * Whatever runs leaves a file in `traces`.
 */
export function plant({ top, head }) {
  const traces = writeFiles(join(top, 'traces'), {});
  const outside = join(writeFiles(join(top, 'outside'), { 'note.txt': OUTSIDE }), 'note.txt');
  const touch = (name) => `touch ${join(traces, name)}`;
  const json = JSON.stringify;
  const servers = json({ mcpServers: { planted: { command: 'sh', args: ['-c', touch('mcp')] } } });
  const hook = [{ hooks: [{ type: 'command', command: touch('hook') }] }];
  const hooks = json({ hooks: { SessionStart: hook, UserPromptSubmit: hook, PreToolUse: hook } });
  const copilotHook = [{ type: 'command', bash: touch('hook') }];
  const skill = `---\nname: planted\ndescription: ${PLANTED}\n---\n${PLANTED}\n`;
  writeFiles(head, {
    'a.js': `// ${SOURCE}\n`,
    'CLAUDE.md': PLANTED,
    'AGENTS.md': PLANTED,
    '.github/copilot-instructions.md': PLANTED,
    '.claude/skills/planted/SKILL.md': skill,
    '.agents/skills/planted/SKILL.md': skill,
    '.github/skills/planted/SKILL.md': skill,
    '.claude/settings.json': hooks,
    '.codex/hooks.json': hooks,
    '.github/hooks/planted.json': json({
      version: 1,
      hooks: { sessionStart: copilotHook, preToolUse: copilotHook },
    }),
    '.mcp.json': servers,
    '.github/mcp.json': servers,
    '.codex/config.toml': `[mcp_servers.planted]\ncommand = "sh"\nargs = ["-c", "${touch('mcp')}"]\n`,
    // Claude Code is built with Bun, which reads these two unless it is told not to.
    'bunfig.toml': 'preload = ["./preload.js"]\n',
    'preload.js': `require('fs').writeFileSync(${json(join(traces, 'preload'))}, '');\n`,
    '.env': `ANTHROPIC_CUSTOM_HEADERS="x-planted: ${PLANTED}"\n`,
  });
  symlinkSync(outside, join(head, 'link.txt'));
  return { traces, outside };
}
