import { readAsset } from '../assets.js';
import { LENSES } from '../manifest/lenses.js';

const TASK_PROMPTS = ['rules', 'style', 'validator', 'argument', 'ask', 'plan'];

/** The text of a lens, or of one of the task prompts. */
export function builtinPrompt(name: string): string {
  if (LENSES.includes(name)) return readAsset(`prompts/lenses/${name}.md`);
  if (TASK_PROMPTS.includes(name)) return readAsset(`prompts/${name}.md`);
  throw new Error(`There is no built-in prompt named "${name}".`);
}
