import { CouldNotRun } from '../util/errors.js';
import type { Api } from './api.js';
import { or } from './failure.js';
import { sameName, text } from './wire.js';

const ACTIONS_BOT = 'github-actions[bot]';
/** Every body that Rollcall writes holds this. */
const MARK = '<!-- rollcall:';
/** A summary that has lost its mark still opens with this. */
const HEADING = '## Rollcall: ';

export const isMarked = (body: string): boolean => body.includes(MARK) || body.startsWith(HEADING);

/** Whether Rollcall wrote this. Anyone can copy the mark, and other workflows share our login. */
export type IsOwn = (item: { author: string; body: string }) => Promise<boolean>;

export function ownership(login: () => Promise<string | Error>, trustActionsBot: boolean): IsOwn {
  return async ({ author, body }) => {
    if (!isMarked(body)) return false;
    if (trustActionsBot && author === ACTIONS_BOT) return true;
    const own = await login();
    if (typeof own === 'string') return sameName(author, own);
    // Nearly every such token is a workflow's. Another bot's summary is a reason not to guess.
    if (author.endsWith('[bot]') && author !== ACTIONS_BOT) throw own;
    return author === ACTIONS_BOT;
  };
}

/** An error stands for an installation's token whose name GraphQL failed to give. */
export async function loginOfToken(api: Api): Promise<string | Error> {
  const purpose = { doing: 'find out whose token this is', needs: 'metadata: read' };
  const refusals = ['forbidden', 'missing'] as const;

  const user = await api.root({
    ...purpose,
    route: 'GET /user',
    read: (data: { login: string }) => text(data.login),
  });
  const person = or(user, refusals, null);
  if (person !== null) return person;

  try {
    const viewer = await api.graphql({
      ...purpose,
      query: 'query { viewer { login } }',
      read: (data: { viewer: { login: string } }) => text(data.viewer.login),
    });
    const bot = or(viewer, refusals, ACTIONS_BOT);
    // GraphQL may leave the suffix off, and without it the name could be a person's.
    return bot.endsWith('[bot]') ? bot : `${bot}[bot]`;
  } catch (error) {
    if (error instanceof CouldNotRun) return error;
    throw error;
  }
}
