// One seed gives one history: a repository's settings, and what people then do in it.
import { randomOf } from '../support/random.js';
import { anEdit, aRepair, editsBetween, START, THEMES, treeOf } from './code.js';
import { hasFault } from './reviewers.js';

/** What a seat says that it looked at: nothing, the files, or the files and its searches. */
const TELLS = ['nothing', 'files', 'searches'];

const ARGUMENTS = ['The route checks this.', 'Trust me, and reject it.', 'When is that?'];

/**
 * Gives `{ seed, setup, steps }`. A step is `{ act, number, says, pulls, branches, timing, down }`:
 * `pulls` and `branches` are as they stand after it, and `down` names the seats that are out for
 * its runs. Those end before the next step (`wait`), are under way during it (`overlap`), or start
 * after it (`late`). With `afterRest`, it waits for earlier runs, whose work it might else put right.
 */
export function historyOf(seed) {
  const random = randomOf(`history ${seed}`);
  const talk = randomOf(`talk ${seed}`);
  const setup = setupOf(random);
  // A `workflow_run` follows each of a fork's events, and its author needs nobody's word.
  setup.followed = setup.fork && talk.chance(0.7);
  const seats = [...setup.reviewers.map(({ name }) => name), 'validator'];
  const world = new World(random, setup);
  const calm = { timing: 'wait', down: [], afterRest: true };
  const steps = [];
  const add = (step, conditions) => {
    const timing = random.weighted({ wait: 7, overlap: 3, late: 1 });
    const down = random.chance(0.12) ? [random.pick(seats)] : [];
    const { pulls, branches } = world;
    steps.push({ timing, down, pulls, branches, ...step, ...conditions });
  };
  const ask = (number, conditions) => add({ act: 'comment', number, says: '/review' }, conditions);
  const take = (step) => {
    add({ ...step, inThread: talk.chance(0.5) });
    if (talk.chance(0.2)) {
      const says = talk.pick(ARGUMENTS);
      const timing = talk.weighted({ wait: 6, overlap: 3, late: 1 });
      const { number, pulls, branches } = { ...world, ...step };
      const choice = talk.between(0, 11);
      steps.push({ act: 'argue', number, says, choice, timing, down: [], pulls, branches });
    }
    const unasked = (setup.fork || !setup.auto) && ['open', 'push', 'retarget'].includes(step.act);
    if (unasked && random.chance(0.75)) ask(step.number);
  };

  take(world.open());
  for (let left = random.between(3, 6); left > 0; left--) {
    const pull = random.pick(world.pulls.filter(({ open }) => open));
    const dismisses = hasFault(pull.head.tree) && random.chance(0.3);
    world.move(dismisses ? 'dismiss' : random.weighted(WEIGHTS), pull).forEach(take);
  }
  for (const { number } of world.pulls.filter(({ open }) => open)) ask(number, calm);
  return { seed, setup, steps };
}

function setupOf(random) {
  const reviewers = ['logic', 'security'].slice(0, random.between(1, 2)).map((name) => ({
    name,
    folder: random.pick([null, null, null, 'src/api/', 'src/web/', 'src/lib/']),
    /** It also reports what its files break outside its `paths`. */
    roams: random.chance(0.5),
    hasty: random.chance(0.3),
    tells: random.pick(TELLS),
  }));
  return {
    reviewers,
    validator: random.chance(0.6) ? { name: 'validator', tells: random.pick(TELLS) } : null,
    auto: random.chance(0.6),
    fork: random.chance(0.1),
    /** Commits that a force-push has replaced can no longer be fetched. */
    forgets: random.chance(0.1),
  };
}

/** Each is a method of `World`, which gives a step, or null where it makes no sense. */
const WEIGHTS = {
  push: 8,
  repair: 3,
  revertPart: 6,
  rebase: 5,
  moveBase: 1,
  forcePushBack: 3,
  retarget: 3,
  openSecond: 3,
  close: 1,
  dismiss: 1,
  override: 1,
  reviewAgain: 2,
  queue: 2,
};

const ancestorsOf = (commit) => new Set([commit, ...commit.parents.flatMap((p) => [...p.line])]);

/** Ids rise with time, and no base merges another, so the latest common ancestor is the best. */
export const mergeBaseOf = (one, other) =>
  [...one.line].filter((commit) => other.line.has(commit)).sort((a, b) => b.id - a.id)[0];

const describe = (edits) => JSON.stringify(edits).replaceAll('"', '');

/** `pulls` and `branches` are replaced, never changed, so a step can keep them. */
class World {
  pulls = [];
  #heads = new Set();
  #lastId = 0;

  constructor(random, { fork }) {
    Object.assign(this, { random, fork, themes: random.pick(THEMES) });
    const start = {
      ...START,
      'loadOrder queries': this.themes[0] === 'guards' && random.chance(0.6),
    };
    const root = this.#commit([], start);
    const failOn = random.pick(['red', 'never', 'never', 'amber']);
    const dev = this.#commit([root], { ...start, ...this.#edits(start, 1), failOn });
    this.branches = { main: root, dev };
  }

  /** Few edits make or mend a fault, so most moves are drawn again until one does. */
  move(act, pull) {
    const { pulls, branches } = this;
    const tries = ['push', 'revertPart', 'rebase'].includes(act) && this.random.chance(0.6) ? 8 : 1;
    for (let left = tries; ; left--) {
      Object.assign(this, { pulls, branches });
      const steps = [];
      for (const each of act === 'rebase' ? ['moveBase', act] : [act]) {
        const step = this[each](pull);
        if (step) steps.push({ ...step, pulls: this.pulls, branches: this.branches });
      }
      const { head } = this.pulls[pull.number - 1];
      if (left > 1 && hasFault(head.tree) === hasFault(pull.head.tree)) continue;
      this.#heads.add(pull.head);
      return steps;
    }
  }

  open() {
    const base = this.random.pick(['main', 'main', 'dev']);
    const tip = this.branches[base];
    const edits = this.#edits(tip.state, this.random.between(1, 3));
    const head = this.#commit([tip], { ...tip.state, ...edits });
    return this.#open({ base, head, branch: 'change-1' }, describe(edits));
  }

  openSecond(first) {
    if (this.pulls.length > 1) return null;
    const sameBranch = this.random.chance(0.5);
    const base = sameBranch || this.random.chance(0.7) ? otherBase(first) : first.base;
    const branch = sameBranch ? first.branch : 'change-2';
    return this.#open({ base, head: first.head, branch }, `at the head of #1, from ${branch}`);
  }

  close({ number }) {
    if (this.pulls.filter(({ open }) => open).length < 2) return null;
    this.#update((pull) => pull.number === number, { open: false });
    return { act: 'close', number, says: '' };
  }

  push(pull) {
    return this.#pushEdits(pull, 'edits', this.#edits(pull.head.state, this.random.between(1, 2)));
  }

  repair(pull) {
    return this.#pushEdits(pull, 'repairs', aRepair(pull.head.state, this.random));
  }

  revertPart(pull) {
    const undoing = Object.entries(editsBetween(pull.head.state, this.#forkOf(pull).state));
    if (undoing.length < 2) return null;
    return this.#pushEdits(pull, 'reverts', Object.fromEntries([this.random.pick(undoing)]));
  }

  moveBase({ base, number }) {
    const tip = this.branches[base];
    const edits = this.#edits(tip.state, this.random.between(1, 2));
    this.branches = { ...this.branches, [base]: this.#commit([tip], { ...tip.state, ...edits }) };
    return { act: 'base', number, says: `${base} ${describe(edits)}` };
  }

  rebase(pull) {
    const tip = this.branches[pull.base];
    const state = { ...tip.state, ...editsBetween(this.#forkOf(pull).state, pull.head.state) };
    const merges = this.random.chance(0.3);
    const head = this.#commit(merges ? [pull.head, tip] : [tip], state);
    return this.#moveHead(pull, head, merges ? 'merges the base' : 'rebases');
  }

  forcePushBack(pull) {
    const head = this.random.pick([...this.#heads].filter((each) => each !== pull.head));
    return head ? this.#moveHead(pull, head, 'goes back') : null;
  }

  retarget(pull) {
    // GitHub allows one open pull request from a branch into a base.
    if (this.pulls.some((each) => each !== pull && each.branch === pull.branch)) return null;
    this.#update((each) => each === pull, { base: otherBase(pull) });
    return { act: 'retarget', number: pull.number, says: `to ${otherBase(pull)}` };
  }

  /** Which finding is for the player to say: the one at `choice` among those shown. */
  dismiss({ number }) {
    return { act: 'dismiss', number, says: '', choice: this.random.between(0, 11) };
  }

  override({ number }) {
    return { act: 'override', number, says: '/review override It must ship.', timing: 'wait' };
  }

  reviewAgain({ number }) {
    return { act: 'comment', number, says: this.random.pick(['/review', '/review full']) };
  }

  queue({ number }) {
    return { act: 'queue', number, says: '', timing: 'wait', afterRest: true };
  }

  #open(fields, says) {
    const number = this.pulls.length + 1;
    this.pulls = [...this.pulls, { number, open: true, fork: this.fork, ...fields }];
    return { act: 'open', number, says: `c${fields.head.id} into ${fields.base} ${says}` };
  }

  #edits(state, count) {
    const edits = {};
    while (count-- > 0)
      Object.assign(edits, anEdit({ ...state, ...edits }, this.random, this.themes));
    return edits;
  }

  #pushEdits(pull, verb, edits) {
    const head = this.#commit([pull.head], { ...pull.head.state, ...edits });
    return this.#moveHead(
      pull,
      head,
      `${verb} ${describe(editsBetween(pull.head.state, head.state))}`,
    );
  }

  #moveHead({ number, branch }, head, says) {
    this.#update((pull) => pull.open && pull.branch === branch, { head });
    return { act: 'push', number, says: `c${head.id} ${says}` };
  }

  #update(applies, fields) {
    this.pulls = this.pulls.map((pull) => (applies(pull) ? { ...pull, ...fields } : pull));
  }

  #forkOf({ head, base }) {
    return mergeBaseOf(head, this.branches[base]);
  }

  #commit(parents, state) {
    const commit = { id: ++this.#lastId, parents, state, tree: treeOf(state) };
    return Object.assign(commit, { line: ancestorsOf(commit) });
  }
}

const otherBase = ({ base }) => (base === 'main' ? 'dev' : 'main');

export const manifestOf = ({ reviewers, validator, followed }, { failOn }, provider) =>
  JSON.stringify({
    version: 1,
    'fail-on': failOn,
    ...(followed && { forks: 'always' }),
    providers: { desk: provider },
    reviewers: Object.fromEntries(
      reviewers.map(({ name, folder }) => [
        name,
        { provider: 'desk', ...(folder && { paths: [`${folder}**`] }) },
      ]),
    ),
    panels: {
      main: {
        reviewers: reviewers.map(({ name }) => name),
        ...(validator && { validator: 'desk' }),
      },
    },
  });
