import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

const SHELL_SCRIPT = fileURLToPath(new URL('desk.sh', import.meta.url));

/** A `command` reviewer that passes its request to the desk and does what it is told. */
export const DESK_SCRIPT = `const http = require('node:http');
const call = http.request(process.argv[2], { method: 'POST' }, async (reply) => {
  const { stdout, stderr, exit } = JSON.parse(Buffer.concat(await reply.toArray()));
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = exit;
});
process.stdin.pipe(call);
`;

/** For a reviewer that prints something other than an answer. */
export const prints = (stdout, { stderr = '', exit = 0 } = {}) => ({
  raw: { stdout, stderr, exit },
});
export const crashes = () => prints('', { stderr: 'The service is down.', exit: 1 });

/**
 * Lets a test play every command reviewer from its own process. `desk.answer(request)` may be
 * replaced at any time, and returns findings, a whole answer, or `prints(...)`. Each request is
 * kept in `requests`, with `reviewer` and the text of its `diff` added.
 */
export async function startDesk() {
  const desk = { requests: [], errors: [], answer: () => [] };
  const server = createServer(async (incoming, response) => {
    try {
      const text = Buffer.concat(await incoming.toArray()).toString();
      const request = JSON.parse(text);
      const diff = readFileSync(request.diffPath, 'utf8');
      Object.assign(request, { text, diff, reviewer: request.seat.split('#')[0] });
      desk.requests.push(request);
      const given = (await desk.answer(request)) ?? [];
      const answer = Array.isArray(given) ? { findings: given } : given;
      const raw = answer.raw ?? prints(JSON.stringify(answer)).raw;
      const fields = () => ['', raw.exit, raw.stderr, raw.stdout].join('\0');
      response.end(incoming.url === '/fields' ? fields() : JSON.stringify(raw));
    } catch (error) {
      desk.errors.push(error);
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(desk, {
    provider: { type: 'command', command: ['bash', SHELL_SCRIPT, url] },
    /** The same, for a base that holds `DESK_SCRIPT` as desk.cjs. */
    providerInBase: { type: 'command', command: [process.execPath, 'desk.cjs', url] },
    /** The requests since the last call. */
    take: () => desk.requests.splice(0),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
      if (desk.errors.length > 0) throw desk.errors[0];
    },
  });
}

/** A promise that the test resolves by hand, to hold a reviewer while something else happens. */
export function latch() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { opened, open };
}
