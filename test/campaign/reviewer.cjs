// A `command` reviewer that tells the campaign what it was asked, and does as it is told.
const { spawn } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { request } = require('node:http');

const asked = JSON.parse(readFileSync(0, 'utf8'));
const diff = readFileSync(asked.diffPath, 'utf8');

const call = request(process.argv[2], { method: 'POST' }, async (reply) => {
  const order = JSON.parse(Buffer.concat(await reply.toArray()));
  process.stderr.write(order.stderr ?? '');
  process.stdout.write(order.stdout ?? '');
  process.exitCode = order.exit;
  if (order.signal) process.kill(process.pid, order.signal);
  // Both end by themselves, since a killed action cannot end them.
  if (order.hang) setTimeout(() => {}, 30_000);
  if (order.linger) spawn('sleep', ['30'], { stdio: 'inherit' }).unref();
});
call.end(`${diff}\n${JSON.stringify({ candidates: asked.candidates })}`);
