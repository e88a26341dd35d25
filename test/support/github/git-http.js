import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { authorise } from './credentials.js';
import { GIT_ENV } from './git.js';

export const GIT_PATH = /^\/([^/]+)\/([^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack)$/;

// In protocol 2 the first request asks only what the server can do, which never changes.
let capabilities;

/** Fetches only: nothing that we test may push. */
export async function serveGit(call) {
  const { repo, headers, raw } = call;
  authorise(call.holder, repo, 'contents: read');
  const request = (headers['content-encoding'] === 'gzip' ? gunzipSync(raw) : raw).toString();
  const gone = [...repo.store.forgotten].find((sha) => request.includes(`want ${sha}`));
  if (gone) {
    const line = `ERR upload-pack: not our ref ${gone}`;
    const body = (line.length + 4).toString(16).padStart(4, '0') + line;
    return {
      status: 200,
      headers: { 'content-type': 'application/x-git-upload-pack-result' },
      body,
    };
  }
  const { service } = call.query;
  if (headers['git-protocol'] !== 'version=2' || service !== 'git-upload-pack') return ask(call);
  return (capabilities ??= await ask(call));
}

async function ask(call) {
  const { github, repo, headers, raw } = call;
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: github.folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'] ?? '',
      PATH_INFO: `/${repo.name}.git${call.params.service}`,
      QUERY_STRING: new URL(call.url).search.slice(1),
      REQUEST_METHOD: call.method,
      CONTENT_TYPE: headers['content-type'] ?? '',
      CONTENT_LENGTH: String(raw.length),
      HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    },
  });
  // A backend that refuses the request does not read it.
  backend.stdin.on('error', () => {}).end(raw);
  const output = await buffer(backend.stdout);
  const split = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, split).split('\r\n');
  const { status = '200', ...fields } = Object.fromEntries(
    lines.map((line) => line.split(': ')).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return { status: parseInt(status, 10), headers: fields, body: output.subarray(split + 4) };
}
