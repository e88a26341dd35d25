import type { Env } from '../util/env.js';

const SECRET_NAME =
  /(?:^|[_-])(?:TOKEN|SECRET|PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|(?:API|ACCESS|PRIVATE|SECRET)[_-]?KEY|ACCESS_KEY_ID|TOKEN_BEDROCK)$/i;
/** Variables that hold a secret or, as often, the path or address of one. */
const MAYBE_SECRET_NAME = /(?:_CREDENTIALS|_CONNECTION_STRING|_AUTH)$/i;

/** The `user:password` of an address, as written and decoded, and the password alone. */
export function credentialsIn(address: string): string[] {
  const userInfo = /^[a-z][a-z\d+.-]{0,30}:\/\/([^/\s]+)@/i.exec(address)?.[1];
  if (userInfo === undefined) return [];
  return [userInfo, decoded(userInfo)].flatMap((both) => {
    const password = both.slice(both.indexOf(':') + 1);
    // A password such as "postgres" must not blot out the word.
    return isShortWord(password) ? [both] : [both, password];
  });
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const isShortWord = (value: string) => /^[A-Za-z][a-z]{0,11}$/.test(value);

const isMadeOfWords = (value: string) =>
  value
    .split(/[-_./\\ ]/)
    .every((part) => isShortWord(part) || /^(?:\d{1,12}|\w{0,4})$/.test(part));

const looksRandom = (text: string) =>
  text.length >= 20 &&
  /^[\w+/=-]+$/.test(text) &&
  [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text));

function isPlainlyNoSecret(value: string): boolean {
  if (/^https?:\/\//i.test(value)) {
    // A webhook or a signed address carries its secret in the path or the query.
    return !/[@?]/.test(value) && !value.split('/').some(looksRandom);
  }
  // Base64 may begin with a slash too.
  if (/^(?:~|\.{1,2}|[A-Za-z]:)?[/\\]/.test(value))
    return /[-_.]/.test(value) || !looksRandom(value);
  return (value.length < 16 || value.includes('/')) && isMadeOfWords(value);
}

function secretsOfVariable(name: string, value: string, isNamed: boolean): string[] {
  if (/proxy$/i.test(name)) return credentialsIn(value.includes('://') ? value : `http://${value}`);
  if (name === 'PROVIDER_ENV') {
    return value.split('\n').flatMap((line) => {
      const at = line.indexOf('=');
      return secretsOfVariable(
        line.slice(0, Math.max(at, 0)).trim(),
        line.slice(at + 1).trim(),
        true,
      );
    });
  }
  const isSecret =
    SECRET_NAME.test(name) || (isNamed && /KEY$/i.test(name))
      ? /PASS/i.test(name) || !isShortWord(value)
      : (isNamed || MAYBE_SECRET_NAME.test(name)) && !isPlainlyNoSecret(value);
  if (!isSecret) return [];
  return [value, value.replace(/^(?:Bearer|Basic|Token) +/i, ''), ...credentialsIn(value)];
}

/** The values to mask: of variables whose names say "secret", and of those that a manifest names. */
export function secretsOfEnv(env: Env, named: readonly string[]): string[] {
  // Windows ignores the letter case of a variable's name.
  const names = new Set(named.map((name) => name.toUpperCase()));
  const secrets = Object.entries(env).flatMap(([name, value = '']) =>
    secretsOfVariable(name, value.trim(), names.has(name.toUpperCase())),
  );
  return [...new Set(secrets)].filter((secret) => secret !== '');
}
