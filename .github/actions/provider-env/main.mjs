// Runs from a bare checkout, so it imports nothing but Node's own modules.
import { appendFileSync } from 'node:fs';

const OWN_SECRET =
  /^((ANTHROPIC|OPENAI|GEMINI)_API_KEY|CLAUDE_CODE_OAUTH_TOKEN|COPILOT_GITHUB_TOKEN|ROLLCALL_APP_(ID|PRIVATE_KEY))$/i;
/** These would change what a step runs, where it connects, or what the workflow tells it. */
const RESERVED = [
  /^(GITHUB|GH|ACTIONS|RUNNER|INPUT|STATE|ROLLCALL|NODE|NPM|GIT|LD|DYLD|BASH|OPENSSL|XDG)_/i,
  /^(PATH|PATHEXT|HOME|USERPROFILE|SHELL|SHELLOPTS|BASHOPTS|COMSPEC|ENV|IFS|PS4|CI|TE?MP|TMPDIR)$/i,
  /^(PYTHON(PATH|HOME|STARTUP)|PERL5(OPT|LIB)|RUBY(OPT|LIB)|JAVA_TOOL_OPTIONS)$/i,
  /^(PROVIDER_ENV|ARTIFACT|POST)$/i,
];
// The runner drops a job's output that holds a masked value: masking "1" would lose the head's SHA.
const SHORTEST_MASKED = 8;

const lines = (process.env.INPUT_LINES ?? '')
  .split(/\r\n?|\n/)
  .map((text, index) => ({ text: text.trim(), number: index + 1 }))
  .filter(({ text }) => text !== '' && !text.startsWith('#'))
  .map(({ text, number }) => {
    const [, name = null, given = text] = /^(?:export +)?([A-Za-z_]\w*) *=(.*)$/s.exec(text) ?? [];
    return { number, name, value: given.trim().replace(/^(["'])(.*)\1$/s, '$2') };
  });

// A line that is refused is named by its number: its "name" may be the start of a pasted key.
function faultOf({ name }) {
  if (name === null) return 'is not NAME=value. A value cannot span lines';
  if (OWN_SECRET.test(name)) return `sets ${name}. Pass that as a secret of its own`;
  return RESERVED.some((pattern) => pattern.test(name))
    ? 'sets a variable that belongs to the runner, Node, git or the shell. Use another name'
    : null;
}

for (const { value } of lines) {
  if (value.length >= SHORTEST_MASKED) console.log(`::add-mask::${value.replaceAll('%', '%25')}`);
}
const faulty = lines.filter(faultOf);
for (const line of faulty) {
  console.log(`::error::Line ${line.number} of the PROVIDER_ENV secret ${faultOf(line)}.`);
}
if (faulty.length > 0) {
  process.exitCode = 1;
} else {
  const clear = process.env.INPUT_CLEAR === 'true';
  const settings = lines.map(({ name, value }) => `${name}=${clear ? '' : value}\n`);
  appendFileSync(process.env.GITHUB_ENV, settings.join(''));
}
