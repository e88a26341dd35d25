import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/**
 * Passes requests to a loopback port, with the fields of `add(request)` laid over them, and replies
 * back unchanged. Each is kept in `exchanges` as `{ request, status, reply, end }`, where `end` is
 * `whole`, `server-left` or `client-left`. `onData(exchange)` is called for each piece of a reply.
 */
export async function startRecordingProxy(port, { add, onData }) {
  const exchanges = [];
  const server = createServer(async (incoming, outgoing) => {
    const given = JSON.parse(await buffer(incoming));
    const request = { ...given, ...add?.(given) };
    const body = JSON.stringify(request);
    const exchange = { request, status: null, reply: '', end: null };
    exchanges.push(exchange);
    const serverLeft = () => {
      exchange.end ??= 'server-left';
      outgoing.destroy();
    };
    const { method, url: path } = incoming;
    const headers = { ...incoming.headers, 'content-length': Buffer.byteLength(body) };
    const onward = send({ host: '127.0.0.1', port, method, path, headers, agent: false });
    onward.on('error', serverLeft).on('response', (reply) => {
      const decoder = new TextDecoder();
      exchange.status = reply.statusCode;
      outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.on('error', serverLeft).on('end', () => (exchange.end ??= 'whole'));
      reply.on('data', (chunk) => {
        exchange.reply += decoder.decode(chunk, { stream: true });
        onData(exchange);
      });
      pipeline(reply, outgoing, () => {});
    });
    outgoing.on('close', () => {
      exchange.end ??= 'client-left';
      onward.destroy();
    });
    onward.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    exchanges,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** What a Chat Completions stream said: `{ text, finish, usage, error }`. */
export function readStream(reply) {
  const events = reply
    .split('\n\n')
    .slice(0, -1)
    .filter((event) => event.startsWith('data: {'))
    .map((event) => JSON.parse(event.slice('data: '.length)));
  const choices = events.flatMap((event) => event.choices ?? []);
  return {
    text: choices.map(({ delta }) => delta?.content ?? '').join(''),
    finish: choices.findLast((choice) => choice.finish_reason)?.finish_reason ?? null,
    usage: events.findLast((event) => event.usage)?.usage ?? null,
    error: events.find((event) => event.error)?.error ?? null,
  };
}
