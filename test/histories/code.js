// A small shop, whose faults depend on other files. A state is a flat object, so that a rebase is
// one state laid over another, and a partial revert is one key put back.

export const ROUTES = 'src/web/routes.js';
export const BILLING = 'src/lib/billing.js';

const FILES = {
  orders: 'src/api/orders.js',
  users: 'src/api/users.js',
  routes: ROUTES,
  cart: 'src/web/cart.js',
  billing: BILLING,
  notes: 'src/lib/notes.js',
  /** It exists only while it holds a function. */
  jobs: 'src/jobs/nightly.js',
};
const LOADERS = ['loadOrder', 'loadUser'];
const PAYERS = ['payCart', 'renewPlan'];
const GUARDS = ['checkPresent', 'checkOwner'];
const UNITS = ['cents', 'dollars'];

/** No reviewer finds fault with this. */
export const START = {
  failOn: 'red',
  'loadOrder in': 'orders',
  'loadUser in': 'users',
  'payCart in': 'cart',
  'parseRule in': 'users',
  'renewPlan in': null,
  'charge takes': 'cents',
  'payCart passes': null,
  'renewPlan passes': 'cents',
  ...Object.fromEntries(
    LOADERS.flatMap((name) => GUARDS.map((guard) => [`${name} route ${guard}`, true])),
  ),
};

const define = (name, parameter, body) =>
  `export function ${name}(${parameter}) {\n${body.map((line) => `  ${line};\n`).join('')}}\n`;

function functionsOf(state) {
  const guards = (owner) =>
    GUARDS.filter((guard) => state[`${owner} ${guard}`]).map((guard) => `${guard}(key)`);
  const loaders = LOADERS.flatMap((name) => {
    const source = state[`${name} queries`] ? 'runQuery' : 'fromCache';
    const fetch = `return ${source}('${name.slice(4)}', key)`;
    const route = [...guards(`${name} route`), `return ${name}(key)`];
    return [
      [state[`${name} in`], define(name, 'key', [...guards(name), fetch])],
      ['routes', define(`route${name.slice(4)}`, 'key', route)],
    ];
  });
  const payers = PAYERS.map((name) => {
    const unit = state[`${name} passes`];
    const line = unit ? `return charge(price.${unit}, '${name}')` : `return quote('${name}')`;
    return [state[`${name} in`], define(name, 'price', [line])];
  });
  const parser = state['parseRule evals'] ? 'eval' : 'JSON.parse';
  const unit = state['charge takes'];
  return [
    ...loaders,
    ...payers,
    [state['parseRule in'], define('parseRule', 'text', [`return ${parser}(text || 'null')`])],
    ['billing', define('charge', `${unit}, memo`, [`return submit({ ${unit}, memo })`])],
  ];
}

/** The text of each file, by path. */
export function treeOf(state) {
  const functions = functionsOf(state);
  const tree = new Map();
  for (const [file, path] of Object.entries(FILES)) {
    const held = functions.filter(([home]) => home === file).map(([, text]) => text);
    if (file === 'jobs' && held.length === 0) continue;
    // Enough fixed lines that git sees a rename, and that some findings lie outside every hunk.
    const limits = Array.from(
      { length: 12 + (state[`${file} padding`] ?? 0) },
      (_, at) => `const ${file}Limit${at} = ${at === 0 ? (state[`${file} limit`] ?? 0) : at};\n`,
    );
    const text = [limits.join(''), ...held].join('\n');
    tree.set(
      state[`${file} renamed`] ? path.replace('.js', '-v2.js') : path,
      state[`${file} formatted`] ? text.replaceAll("'", '"') : text,
    );
  }
  return tree;
}

const toggle = (state, key) => ({ [key]: !state[key] });
const other = (random, values, now) => random.pick(values.filter((value) => value !== now));

const anyOf = (random, files = Object.keys(FILES)) => random.pick(files);
const HOMES = ['orders', 'users', 'cart'];
const move = (state, random, name) => ({
  [`${name} in`]: other(random, [...HOMES, 'jobs'], state[`${name} in`]),
});

/** An edit gives the keys that it sets. Those of one theme bear on each other. */
const EDITS = {
  harmless: [
    (state, random) => ({ [`${anyOf(random)} limit`]: random.between(1, 99) }),
    (state, random) => ({ [`${anyOf(random)} padding`]: random.between(1, 9) }),
    (state, random) => toggle(state, `${anyOf(random, HOMES)} formatted`),
    (state, random) => toggle(state, `${anyOf(random, HOMES)} renamed`),
  ],
  guards: [
    (state, random) => toggle(state, `${random.pick(LOADERS)} queries`),
    (state, random) => toggle(state, `${exposed(state, random)} route ${random.pick(GUARDS)}`),
    (state, random) => toggle(state, `${exposed(state, random)} ${random.pick(GUARDS)}`),
    (state, random) => move(state, random, exposed(state, random)),
    moveGuard,
  ],
  units: [
    (state, random) => ({ 'charge takes': other(random, UNITS, state['charge takes']) }),
    (state) => ({ 'payCart passes': state['payCart passes'] ? null : state['charge takes'] }),
    (state) => ({ 'renewPlan in': 'jobs', 'renewPlan passes': state['charge takes'] }),
    (state, random) => move(state, random, 'payCart'),
    changeUnitEverywhere,
  ],
  evals: [
    (state) => toggle(state, 'parseRule evals'),
    (state, random) => move(state, random, 'parseRule'),
  ],
};

/** Edits to unrelated code seldom meet, so most histories keep to one theme. */
export const THEMES = [['guards'], ['guards'], ['units'], ['evals'], ['guards', 'units', 'evals']];

export const anEdit = (state, random, themes) =>
  random.pick(EDITS[random.chance(0.25) ? 'harmless' : random.pick(themes)])(state, random);

/** Guards matter only where there is a query. */
function exposed(state, random) {
  const querying = LOADERS.filter((name) => state[`${name} queries`]);
  return random.pick(querying.length > 0 ? querying : LOADERS);
}

function moveGuard(state, random) {
  const [name, guard] = [exposed(state, random), random.pick(GUARDS)];
  const local = Boolean(state[`${name} ${guard}`]);
  return { [`${name} ${guard}`]: !local, [`${name} route ${guard}`]: local };
}

function changeUnitEverywhere(state, random) {
  const unit = other(random, UNITS, state['charge takes']);
  const callers = PAYERS.map((name) => `${name} passes`).filter((key) => state[key]);
  return Object.fromEntries(['charge takes', ...callers].map((key) => [key, unit]));
}

/** Takes every fault out: by guarding queries, or by doing without them. */
export function aRepair(state, random) {
  const loaders = LOADERS.filter((name) => state[`${name} queries`]).flatMap((name) => {
    const owner = random.pick([name, `${name} route`, null]);
    return owner
      ? GUARDS.map((guard) => [`${owner} ${guard}`, true])
      : [[`${name} queries`, false]];
  });
  const payers = PAYERS.map((name) => `${name} passes`).filter((key) => state[key]);
  return {
    ...Object.fromEntries([...loaders, ...payers.map((key) => [key, state['charge takes']])]),
    'parseRule evals': false,
  };
}

/** The keys of `to` that differ from `from`. */
export const editsBetween = (from, to) =>
  Object.fromEntries(
    Object.keys({ ...from, ...to })
      .filter((key) => (from[key] || null) !== (to[key] || null))
      .map((key) => [key, to[key] ?? null]),
  );
