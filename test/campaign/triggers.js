import { CLAIMS } from './code.js';
import { statesIn } from './marker.js';

/** Carries out the act, and gives `{ event, inputs, dismisses }`. */
export function raise({ trigger, push }, world, sender) {
  const { pull, secrets } = world;
  const comment = (body) => ({ event: pull.commented(body, { author: sender }) });
  const reason = `It is only ${secrets.stray}, long revoked.`;
  if (push) world.push(push);

  switch (trigger) {
    case 'label':
      return { event: pull.labeled('review', { sender }) };
    case 'auto':
      return { event: pull.event('ready_for_review'), inputs: { auto: true } };
    case 'push':
    case 'unlabelled push':
      pull.labels = trigger === 'push' ? ['review'] : [];
      return { event: pull.event('synchronize') };
    case 'dispatch':
      return { event: pull.dispatched(), inputs: { pr: pull.number } };
    case 'merge queue':
      return { event: pull.queued() };
    case '/review override':
      return comment(`${trigger} ${reason}`);
    case '/review dismiss': {
      const [state = '{"findings":[]}'] = statesIn(world.ownReviews().at(-1)?.body ?? '');
      const { findings } = JSON.parse(state);
      const target = findings.find(({ severity }) => severity === 'red') ?? findings[0];
      const claim = Object.keys(CLAIMS).find((key) => CLAIMS[key].title === target?.title);
      return {
        ...comment(`${trigger} ${target?.id ?? 'deadbeef'} ${reason}`),
        dismisses: target && (claim ?? 'secrets check'),
      };
    }
    default:
      return comment(trigger);
  }
}
