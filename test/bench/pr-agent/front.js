// Stands before the stand-in GitHub, and adds the routes and fields that only PR-Agent needs.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { git } from '../../support/github/git.js';
import { commitShape } from '../../support/github/shapes.js';

export async function startFront({ github, pull }) {
  const { repo } = github;
  const root = `/repos/${repo.name}`;
  const treeOf = (sha) => git(repo.store.folder, ['rev-parse', `${sha}^{tree}`]);
  const find = (url) => pull.comments.find(({ id }) => url.endsWith(`/${id}`));

  const own = {
    'GET /languages': () => ({ JavaScript: 1 }),
    'GET /pulls/N/commits': () =>
      repo.store.log(`${repo.tip()}..${pull.head}`).map((commit) => ({
        ...commitShape(commit),
        url: `${front.url}${root}/commits/${commit.sha}`,
      })),
    'GET /issues/N/labels': () => [],
    'PUT /issues/N/labels': () => [],
    'DELETE /issues/comments/N': (url) => {
      pull.comments.splice(pull.comments.indexOf(find(url)), 1);
      return {};
    },
  };

  // Its GitHub client follows the addresses in replies, so they must be there and lead back here.
  function completed(key, json) {
    const at = front.url + root;
    if (key === 'GET /pulls/N') return { ...json, issue_url: `${at}/issues/${pull.number}` };
    if (key.startsWith('GET /commits/')) {
      const commit = { ...json.commit, tree: { sha: treeOf(json.sha) } };
      return { ...json, commit, url: `${at}/commits/${json.sha}` };
    }
    const addressed = (comment) => ({ ...comment, url: `${at}/issues/comments/${comment.id}` });
    if (key === 'POST /issues/N/comments') return addressed(json);
    return key === 'GET /issues/N/comments' ? json.map(addressed) : json;
  }

  async function answer(request) {
    const { method, url, headers } = request;
    const sent = await buffer(request);
    const key = `${method} ${url
      .split('?')[0]
      .replace(root, '')
      .replace(/\/\d+\b/g, '/N')}`;
    if (own[key]) return { status: 200, json: own[key](url) };
    const reply = await fetch(github.apiUrl + url, {
      method,
      headers: { authorization: headers.authorization },
      body: sent.length > 0 ? sent : null,
    });
    const json = JSON.parse((await reply.text()).replaceAll(github.apiUrl, front.url));
    return { status: reply.status, json: reply.ok ? completed(key, json) : json };
  }

  const server = createServer(async (request, response) => {
    const { status, json } = await answer(request);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const front = {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
  return front;
}
