import type { AgentType } from '../../domain/manifest.js';

/** The versions whose flags and output the presets were recorded against. */
export const AGENT_PACKAGES: Record<AgentType, string> = {
  'claude-code': '@anthropic-ai/claude-code@2.1.358',
  codex: '@openai/codex@0.177.3',
  copilot: '@github/copilot@1.0.102',
};
