import { familyOf } from '../change/census/definitions.js';
import { findUrlPasswords, FULL_LINE, isStandIn } from '../checks/secret-formats.js';
import { findSecretsQuickly } from '../checks/secrets.js';
import { isPlaceholder } from '../report/mask.js';
import { jumbledParts, looksGenerated, SYNTAX, type Span } from './words.js';

/** A secret where it stands, and the parts of it that reviewers must not see. */
export interface Found {
  value: string;
  start: number;
  parts: Span[];
}

const CONFIG =
  /\.(?:env|envrc|ini|cfg|conf|cnf|config|properties|toml|ya?ml|json[c5]?|xml|tfvars|tf|sh|\w+rc)$|(?:^|\/)(?:credentials|secrets|Dockerfile[^/]*)$/i;

/** The scripts and dependencies of package.json are code, under names that an author picks. */
export const isConfig = (path: string): boolean =>
  (CONFIG.test(path) && !/(?:^|\/)package\.json$/.test(path)) ||
  (/(?:^|\/)\.?env[.-][^/]*$/.test(path) && familyOf(path) === null);

export const isQuoted = (text: string, start: number, end: number): boolean =>
  /^(["'])\w\w\1$/.test(text.charAt(start - 1) + text.charAt(start) + text.slice(end - 1, end + 1));

/** What the secrets check finds, and the passwords that it would not block on. */
export async function findIn(text: string, inConfig: boolean): Promise<Found[]> {
  const known = (await findSecretsQuickly(text)).flatMap(({ start: near, end, values }) => {
    // The other half of a credential may stand before it.
    const from = Math.max(0, near - 200);
    const around = text.slice(from, end + 200);
    const isKey = text.startsWith('-----', near);
    return values.map((value): Found => {
      const at = around.indexOf(value, near - from);
      const start = from + (at < 0 ? around.indexOf(value) : at);
      if (isKey && value.length >= FULL_LINE) return { value, start, parts: [[0, value.length]] };
      const literal = isKey || isQuoted(text, start, start + value.length);
      return { value, start, parts: jumbledParts(value, literal, 20) };
    });
  });
  const inUrls = findUrlPasswords(text, 'any host').map(({ start, end }) =>
    password(text.slice(start, end), start),
  );
  return [...known, ...inUrls, ...assignments(text, inConfig)].filter(
    ({ value }) => !isPlaceholder(value),
  );
}

/** It goes whole, even if it reads as words, up to where code could begin. */
function password(value: string, start: number): Found {
  const cut = value.search(SYNTAX);
  if (cut < 0) return { value, start, parts: [[Number(/^[?#]/.test(value)), value.length]] };
  const parts = jumbledParts(value, true);
  return {
    value,
    start,
    parts: cut > 0 && /[;&]/.test(value.charAt(cut)) ? [[0, cut], ...parts] : parts,
  };
}

const PASSWORD = String.raw`pass(?:word|wd|phrase)|(?<![a-z])pass|pwd`;
const KEY = String.raw`secret|token|authorization|(?:api|access|private|secret|signing|encryption|auth|app|master)[_.-]?key`;
const ASSIGNMENT = new RegExp(
  String.raw`(?<name>(?<password>${PASSWORD})|${KEY})(?:_(?:base|prod|production|staging|dev|\d))?` +
    String.raw`(?:["']?[ \t]{0,40}(?<sign>:=|=>|[:=])|>|\r?\n[ \t]{0,40}value:)[ \t]{0,40}` +
    String.raw`(?<value>"[^"\n]{6,4096}"|'[^'\n]{6,4096}'|(?:Bearer |Basic )?[^\s"'\x60]{6,4096})`,
  'gi',
);
/** A separator, a closing tag, or the host that follows `token:…` in an address. */
const AFTER_VALUE = /[,;]$|<\/.*|@[\w-]+\.\w.*/;
const SETTING =
  /^(?:required|optional|enabled|disabled|string|boolean|inherit|always|plaintext|undefined)$/i;
const PATH_OR_ADDRESS = /^[.~]{0,2}\/|:\/\//;

function assignments(text: string, inConfig: boolean): Found[] {
  return Array.from(text.matchAll(ASSIGNMENT)).flatMap(({ 0: all, index, groups = {} }) => {
    const { name = '', value: written = '', sign } = groups;
    const lead = /^["']?(?:Bearer |Basic )?/.exec(written)?.[0] ?? '';
    const value = written.slice(lead.length).replace(/^["']/.test(lead) ? /.$/ : AFTER_VALUE, '');
    const start = index + all.length - written.length + lead.length;
    const generated = looksGenerated(value);
    if ((!generated && isStandIn(value)) || value.includes('://')) return [];

    const isVariable = name === name.toUpperCase();
    const isPhrase = isVariable && sign === '=' && /^[\w ]+$/.test(value);
    if (value.includes(' ') && !(inConfig && isPhrase)) return [];
    if (!inConfig) {
      const parts = jumbledParts(value, isQuoted(text, start, start + value.length));
      return generated ? { value, start, parts } : [];
    }
    if (generated) return password(value, start);
    if (SETTING.test(value) || PATH_OR_ADDRESS.test(value)) return [];
    // A label, a reference such as `var.password` or a version is no password.
    const isOther = !isVariable && /^[A-Z][a-z]+$|[./:]|[^ -~]/.test(value);
    const isSecret = groups.password ? !isOther : isVariable && !/^[a-z]{1,11}$/i.test(value);
    return isSecret ? password(value, start) : [];
  });
}
