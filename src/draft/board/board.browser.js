// The server draws everything. This script sends what a person does, and puts the parts in place.

const dock = document.querySelector('.dock');
const dialog = document.querySelector('dialog');
const shown = new Map();

/** Decisions reach the server in the order in which they were made. */
let lastInTurn = Promise.resolve();
const inTurn = (job) => (lastInTurn = lastInTurn.then(job));

async function send(request) {
  const response = await fetch(location.pathname, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ draft: dock.dataset.draft, ...request }),
  }).catch(() => {
    throw new Error('The board has stopped. Start it again: what you saved is in the folder.');
  });
  if (!response.ok) throw new Error(await response.text());
  const { parts } = await response.json();
  for (const [id, markup] of parts) {
    // An answer that comes late must not wipe an edit begun meanwhile.
    if (request.act === 'ask' && document.querySelector(`#${id} [data-submit=save]`)) continue;
    const own = id === 'preview' || id.startsWith('f-');
    if (own || shown.get(id) !== markup) replace(id, markup);
  }
  return new Map(parts);
}

function replace(id, markup) {
  const element = document.getElementById(id);
  const focused = element.contains(document.activeElement);
  element.outerHTML = markup;
  shown.set(id, markup);
  const successor = document.getElementById(id);
  if (focused) (successor.querySelector('#send') ?? successor).focus({ preventScroll: true });
}

/** Shows that `place` is at work, and what went wrong in it. A failure leaves typed text alone. */
async function attempt(place, job) {
  for (const problem of document.querySelectorAll('.problem:not(:empty)')) problem.textContent = '';
  place.ariaBusy = 'true';
  try {
    await job();
  } catch (error) {
    (place.querySelector('.problem') ?? dock.querySelector('.problem')).textContent = error.message;
  } finally {
    place.ariaBusy = null;
  }
}

const cardOf = (id) => document.getElementById(`f-${id}`);
const isDropped = (id) => document.getElementById(`badge-${id}`).dataset.placement === 'withheld';
const isPosted = () => 'posted' in document.getElementById('bar').dataset;

function onCard(id, act) {
  return inTurn(() =>
    attempt(cardOf(id), async () => {
      const toggled = isDropped(id) ? 'restore' : 'drop';
      await send({ id, act: act === 'toggle' ? toggled : act });
      if (act === 'editing' || act === 'asking') cardOf(id).querySelector('[name]').focus();
    }),
  );
}

function submit(form) {
  if (form.ariaBusy) return;
  const { id } = form.closest('.card').dataset;
  if (form.dataset.submit === 'ask') {
    // A model is slow, so nothing waits behind it.
    attempt(form, () => send({ id, act: 'ask', question: form.elements.question.value }));
    return;
  }
  const changed = [...form.querySelectorAll('[name]')].filter((f) => f.value !== f.defaultValue);
  const edit = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  if (edit.suggestion?.trim() === '') edit.suggestion = null;
  delete edit.witness;
  if (form.elements.witness?.checked) edit.witness = null;
  inTurn(() => attempt(form, () => send({ id, act: 'save', edit })));
}

/** Both a preview and a post answer with a preview, unless the review is there. */
function onReview(place, request) {
  if (place.ariaBusy) return;
  place.ariaBusy = 'true';
  inTurn(() =>
    attempt(place, async () => {
      const unsaved = document.querySelector('form[data-submit=save] [name]');
      if (unsaved) {
        unsaved.focus();
        throw new Error('Save or cancel this edit first.');
      }
      if ((await send(request)).has('preview')) {
        if (!dialog.open) dialog.showModal();
        dialog.querySelector('.messages').focus();
      } else {
        dialog.close();
        document.getElementById('bar').focus();
      }
    }),
  );
}

const ACTS = {
  preview: () => onReview(dock, { act: 'preview' }),
  post: () => onReview(dialog, { act: 'post', seal: dialog.firstElementChild.dataset.seal }),
  close: () => dialog.close(),
};

function move(step) {
  const cards = [...document.querySelectorAll('.pile[open] > .card')];
  const at = cards.indexOf(document.activeElement.closest('.card'));
  const inView = () => cards.find((card) => card.getBoundingClientRect().bottom > 100);
  const next = at < 0 ? (inView() ?? cards.at(-1)) : cards[at + step];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: next.offsetHeight > innerHeight - 160 ? 'start' : 'nearest' });
}

document.addEventListener('click', ({ target }) => {
  const { act } = target.closest('[data-act]')?.dataset ?? {};
  const card = target.closest('.card');
  if (act && card) {
    // The button is about to be hidden or replaced.
    card.focus({ preventScroll: true });
    onCard(card.dataset.id, act);
  } else if (act) ACTS[act]();
});

document.addEventListener('submit', (event) => {
  event.preventDefault();
  submit(event.target);
});

document.addEventListener('keydown', (event) => {
  const { key, target, repeat } = event;
  const form = target.closest('form');
  const card = target.closest('.card');
  if (key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    // Holding the keys down must not carry on through the preview into the post.
    if (repeat) return;
    if (form) form.requestSubmit();
    else if (dialog.open) ACTS.post();
    else document.getElementById('send')?.click();
    return;
  }
  if (form || dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === 'j' || key === 'k') move(key === 'j' ? 1 : -1);
  const act = { d: 'toggle', e: 'editing', a: 'asking' }[key];
  if (!act || !card || repeat || card.querySelector('form')) return;
  event.preventDefault();
  if (act === 'asking' || !isPosted()) onCard(card.dataset.id, act);
});

// The page may have been drawn before GitHub answered, or long after.
send({ act: 'look' }).catch(({ message }) => {
  dock.querySelector('.problem').textContent = message;
});
