import { VERSION } from '../domain/version.js';
import type { RawReply } from './failure.js';

/** GitHub ends a request itself after 10 s; the rest is for the download. */
export const TIMEOUT_MS = 20_000;
export const USER_AGENT = `rollcall/${VERSION}`;

/** Goes in a request's `request` options: whether a rate limit may be waited out. */
export interface WaitPolicy {
  grantWait: (seconds: number) => boolean;
}

/** Makes one request. It gives GitHub's reply, whatever the status, and throws if there is none. */
export type Requester = (route: string, params: Record<string, unknown>) => Promise<RawReply>;
