import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';

const isLoopback = (url) => ['127.0.0.1', 'localhost'].includes(url?.hostname);

/**
 * A forwarding proxy for tests: plain requests and CONNECT tunnels, to loopback only.
 * `requests` lists what it was asked for, as `{ method, host, authorization }`.
 */
export async function startProxy() {
  const requests = [];
  const tunnels = new Set();

  function admit({ method, headers }, address) {
    const url = URL.canParse(address) ? new URL(address) : null;
    requests.push({ method, host: url?.host, authorization: headers['proxy-authorization'] });
    return isLoopback(url) ? url : null;
  }

  const server = createServer((incoming, response) => {
    const url = admit(incoming, incoming.url);
    if (!url) return void response.writeHead(403).end();
    const { method, headers } = incoming;
    const outgoing = forward(url, { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(outgoing).on('error', () => response.destroy());
    response.on('close', () => outgoing.destroy());
  });

  server.on('connect', (incoming, client, head) => {
    client.on('error', () => client.destroy());
    const url = admit(incoming, `http://${incoming.url}`);
    if (!url) return void client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const target = connect(Number(url.port || 80), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      target.write(head);
      client.pipe(target).pipe(client);
    });
    tunnels.add(client);
    target.on('error', () => client.destroy());
    client.on('close', () => target.destroy());
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    async close() {
      server.close();
      server.closeAllConnections();
      for (const socket of tunnels) socket.destroy();
      await once(server, 'close');
    },
  };
}
