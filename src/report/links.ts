import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { isPlaceholder } from './mask.js';
import type { Place } from './words.js';

const LONGEST_URL = 2000;
/** GitHub renders these, and shows their lines only when asked for the source. */
const RENDERED = /\.(?:md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|svg|ipynb)$/i;

const percent = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** A path as part of a URI. The round trip mends half a surrogate pair, which cannot be encoded. */
export const encodePath = (path: string): string =>
  encodeURIComponent(Buffer.from(path).toString())
    .replace(/[!'()*]/g, percent)
    .replaceAll('%2F', '/');

/** A web address that can stand in Markdown or in an attribute; null for anything else. */
export function safeUrl(url: string | null): string | null {
  if (url === null || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return null;
  const href = new URL(url).href.replace(/[()<>"'`\\|]/g, percent);
  return href.length <= LONGEST_URL ? href : null;
}

/** Whether it names a file inside the repository. With `..` a link could lead anywhere. */
export const staysInside = (path: string): boolean =>
  path.split('/').every((part) => !['', '.', '..'].includes(part));

function blobUrl(record: RunRecord, commit: string, place: Place): string | null {
  const { serverUrl, repository, workingTree } = record.provenance;
  const { path, startLine, endLine } = place;
  if (serverUrl === null || repository === null || workingTree) return null;
  if (path.length > LONGEST_URL || !staysInside(path) || isPlaceholder(path)) return null;
  const file = `${serverUrl.replace(/\/$/, '')}/${encodePath(`${repository}/blob/${commit}/${path}`)}`;
  if (startLine === null || startLine < 1) return safeUrl(file);
  const end = endLine !== null && endLine > startLine ? `-L${endLine}` : '';
  return safeUrl(`${file}${RENDERED.test(path) ? '?plain=1' : ''}#L${startLine}${end}`);
}

/** A link to lines of the reviewed head; null when there is nothing to link to. */
export const headLink = (place: Place, record: RunRecord): string | null =>
  blobUrl(record, record.provenance.head, place);

export function permalink(finding: Finding, record: RunRecord): string | null {
  if (finding.side === 'head') return headLink(finding, record);
  const path = finding.tracking.basePath ?? finding.path;
  return blobUrl(record, record.provenance.mergeBase, { ...finding, path });
}
