import { readAsset } from '../../assets.js';
import { once } from '../../util/lazy.js';
import type { RunRecord } from '../../domain/record.js';
import { renderHtml } from './page.js';

/** A browser drops carriage returns before it checks an asset against its hash. */
export const pageAsset = (path: string): string => readAsset(path).replaceAll('\r', '');

export const pageStyle = once(() => pageAsset('report/html/page.css'));

export const reportPage = (record: RunRecord): string => renderHtml(record, { style: pageStyle() });
