import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gitEnv } from '../support/repository.js';

/** Serves one repository over HTTP on loopback. `intercept` returns true if it has answered. */
export async function serve(repository, { intercept = () => false, protocol2 = true } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request.headers);
    if (intercept(request, response)) return;
    const url = new URL(request.url, 'http://127.0.0.1');
    const backend = spawn('git', ['http-backend'], {
      env: {
        ...gitEnv,
        GIT_PROJECT_ROOT: repository.root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: protocol2 ? request.headers['git-protocol'] : '',
        PATH_INFO: url.pathname.replace('/o/r.git', '/.git'),
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    request.pipe(backend.stdin).on('error', () => {});
    const output = Buffer.concat(await backend.stdout.toArray());
    const end = output.indexOf('\r\n\r\n');
    const headers = output.toString('latin1', 0, end).split('\r\n');
    response.writeHead(200, Object.fromEntries(headers.map((line) => line.split(': '))));
    response.end(output.subarray(end + 4));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/o/r.git`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
