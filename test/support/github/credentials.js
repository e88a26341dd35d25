import { generateKeyPairSync, randomBytes, verify } from 'node:crypto';
import { NOT_ACCESSIBLE, Refusal } from './replies.js';

const DOCUMENTED = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };
const LEVELS = ['none', 'read', 'write'];

// Making a key is slow, so all Apps share one.
let keys;

export class Credentials {
  tokens = new Map();
  apps = [];

  issue({ login = 'github-actions[bot]', permissions = DOCUMENTED, repositories, seconds }) {
    const token = `stand-in-${randomBytes(16).toString('hex')}`;
    const expires = Date.now() + 1000 * (seconds ?? 86_400);
    const scopes = { metadata: 'read', ...permissions };
    this.tokens.set(token, { login, permissions: scopes, repositories, expires });
    return token;
  }

  revoke(token) {
    this.tokens.delete(token);
  }

  addApp({ slug = 'acme-rollcall', permissions = DOCUMENTED, seconds = 3600, repositories }) {
    keys ??= generateKeyPairSync('rsa', { modulusLength: 2048 });
    const id = 1000 + this.apps.length;
    const privateKey = keys.privateKey.export({ type: 'pkcs1', format: 'pem' });
    const env = { ROLLCALL_APP_ID: String(id), ROLLCALL_APP_PRIVATE_KEY: privateKey };
    const app = { id, slug, login: `${slug}[bot]`, permissions, seconds, repositories };
    this.apps.push(Object.assign(app, { privateKey, env, tokens: [] }));
    return app;
  }

  /** The holder of the token in an Authorization header, be it the API's form or git's. */
  holder(header = '') {
    const [scheme, value = ''] = header.split(' ');
    const basic = scheme.toLowerCase() === 'basic';
    const holder = this.tokens.get(basic ? atob(value).split(':')[1] : value);
    if (!holder || holder.expires <= Date.now()) throw new Refusal(401, 'Bad credentials');
    return holder;
  }

  /** The App that signed the JWT in an Authorization header. */
  signer(header = '') {
    const [, head, claims, signature] = /^bearer ([\w-]+)\.([\w-]+)\.([\w-]+)$/i.exec(header) ?? [];
    const signed = Buffer.from(`${head}.${claims}`);
    const bytes = (part) => Buffer.from(part, 'base64url');
    if (!keys || !signature || !verify('sha256', signed, keys.publicKey, bytes(signature))) {
      throw new Refusal(401, 'A JSON web token could not be decoded');
    }
    const { iss, iat, exp } = JSON.parse(bytes(claims));
    const now = Date.now() / 1000;
    if (!(iat <= now && now < exp && exp <= now + 600)) {
      throw new Refusal(401, "'Expiration time' claim ('exp') is not acceptable");
    }
    const app = this.apps.find(({ id }) => String(id) === String(iss));
    if (!app) throw new Refusal(401, 'Integration not found');
    return app;
  }
}

/** `need` is like `statuses: write`. A private repository that a token cannot see is a 404. */
export function authorise(holder, repo, need) {
  const [scope, level] = need.split(': ');
  const member = holder.repositories.includes(repo?.name);
  if (!member && !repo?.isPublic) throw new Refusal(404, 'Not Found');
  if (repo.isPublic && level === 'read') return;
  if (!member || LEVELS.indexOf(holder.permissions[scope]) < LEVELS.indexOf(level)) {
    throw new Refusal(403, NOT_ACCESSIBLE);
  }
}
