import type { Api } from './api.js';
import { or } from './failure.js';
import { sameName, text } from './wire.js';

const ACTIONS_BOT = 'github-actions[bot]';
/** Every body that Rollcall writes holds this. */
const MARK = '<!-- rollcall:';

/** Whether Rollcall wrote this. Anyone can copy the mark, and other workflows share our login. */
export type IsOwn = (item: { author: string; body: string }) => Promise<boolean>;

export function ownership(login: () => Promise<string>, trustActionsBot: boolean): IsOwn {
  return async ({ author, body }) =>
    body.includes(MARK) &&
    ((trustActionsBot && author === ACTIONS_BOT) || sameName(author, await login()));
}

/** Only a refusal leads on to the next guess. A wrong guess would lose every standing finding. */
export async function loginOfToken(api: Api): Promise<string> {
  const purpose = { doing: 'find out whose token this is', needs: 'metadata: read' };
  const refusals = ['forbidden', 'missing'] as const;

  const user = await api.root({
    ...purpose,
    route: 'GET /user',
    read: (data: { login: string }) => text(data.login),
  });
  const person = or(user, refusals, null);
  if (person !== null) return person;

  const viewer = await api.graphql({
    ...purpose,
    query: 'query { viewer { login } }',
    read: (data: { viewer: { login: string } }) => text(data.viewer.login),
  });
  const bot = or(viewer, refusals, ACTIONS_BOT);
  // GraphQL may leave the suffix off, and without it the name could be a person's.
  return bot.endsWith('[bot]') ? bot : `${bot}[bot]`;
}
