// The server draws everything. This script sends what a person does, and puts the parts in place.

const dock = document.querySelector('.dock');
const dialog = document.querySelector('dialog');
const shown = new Map();
const otherTabs = new BroadcastChannel(location.pathname);

/** Decisions reach the server in the order in which they were made. Nothing slow joins them. */
let lastInTurn = Promise.resolve();
let waiting = 0;
function inTurn(job) {
  waiting++;
  lastInTurn = lastInTurn.then(job).finally(() => waiting--);
}

/** The fields within `place` that hold something typed and not yet saved or asked. */
const typedIn = (place) =>
  [...place.querySelectorAll('form [name]')].filter(
    (field) => field.value !== field.defaultValue || field.checked !== field.defaultChecked,
  );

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
    const own = id === 'preview' || id.startsWith('f-');
    const said = request.question ?? request.reply;
    if (said !== undefined && id.startsWith('f-')) showAnswer(id, markup, said);
    else if (own || shown.get(id) !== markup) replace(id, markup);
  }
  if (['drop', 'restore', 'post'].includes(request.act)) otherTabs.postMessage('');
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

/** An answer comes late, and must not wipe a question or an edit that was begun meanwhile. */
function showAnswer(id, markup, said) {
  const form = document.querySelector(`#${id} form`);
  if (!form || form.querySelector('[name]').value === said) return replace(id, markup);
  const card = new DOMParser().parseFromString(markup, 'text/html');
  form.parentElement.querySelector('.exchanges').replaceWith(card.querySelector('.exchanges'));
}

/**
 * Shows that `place` is at work, and what went wrong in it. That stays until `place` is tried
 * again, and a failure leaves typed text alone.
 */
async function attempt(place, job) {
  const problem = place.querySelector('.problem');
  problem.textContent = '';
  place.ariaBusy = 'true';
  try {
    await job();
  } catch (error) {
    (problem.isConnected ? problem : dock.querySelector('.problem')).textContent = error.message;
  } finally {
    place.ariaBusy = null;
  }
}

const cardOf = (id) => document.getElementById(`f-${id}`);
const isDropped = (id) => document.getElementById(`badge-${id}`).dataset.placement === 'withheld';
const isPosted = () => 'posted' in document.getElementById('bar').dataset;

function onCard(id, act) {
  inTurn(() =>
    attempt(cardOf(id), async () => {
      const toggled = isDropped(id) ? 'restore' : 'drop';
      await send({ id, act: act === 'toggle' ? toggled : act });
      cardOf(id).querySelector('[name]')?.focus();
    }),
  );
}

function submit(form) {
  if (form.ariaBusy) return;
  const { id } = form.closest('.card').dataset;
  const act = form.dataset.submit;
  if (act !== 'save') {
    // A model or GitHub is slow, so nothing waits behind it.
    attempt(form, () => send({ id, act, ...Object.fromEntries(new FormData(form)) }));
    return;
  }
  const edit = Object.fromEntries(typedIn(form).map(({ name, value }) => [name, value]));
  if (edit.suggestion?.trim() === '') edit.suggestion = null;
  if ('witness' in edit) edit.witness = null;
  inTurn(() => attempt(form, () => send({ id, act, edit })));
}

/** Both a preview and a post answer with a preview, unless the review is there. */
function onReview(place, request) {
  if (place.ariaBusy) return;
  place.ariaBusy = 'true';
  // It waits for earlier decisions, but later ones do not wait for GitHub.
  lastInTurn.then(() =>
    attempt(place, async () => {
      if (hasUnsavedEdit()) return;
      if ((await send(request)).has('preview')) {
        // A new preview keeps the choice of how to post, if that is still on offer.
        dialog.querySelector(`[value=${request.event}]:enabled`)?.click();
        if (!dialog.open && !hasUnsavedEdit()) dialog.showModal();
        dialog.querySelector('.messages').focus();
      } else {
        dialog.close();
        document.getElementById('bar').focus();
      }
    }),
  );
}

function hasUnsavedEdit() {
  const form = document.querySelector('form[data-submit=save]');
  if (!form) return false;
  form.elements.title.focus();
  form.querySelector('.problem').textContent = 'Save or cancel this edit first.';
  return true;
}

const ACTS = {
  preview: () => onReview(dock, { act: 'preview' }),
  post() {
    const event = dialog.querySelector('[name=event]:checked').value;
    onReview(dialog, { act: 'post', seal: dialog.firstElementChild.dataset.seal, event });
  },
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
  if (key === 'Escape' && form && !event.isComposing) form.querySelector('[data-act=show]').click();
  if (form || dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === 'j' || key === 'k') move(key === 'j' ? 1 : -1);
  const act = { d: 'toggle', e: 'editing', a: 'asking', r: 'replying' }[key];
  if (!act || !card || repeat || card.querySelector('form')) return;
  event.preventDefault();
  const allowed = { asking: true, replying: card.querySelector('[data-act=replying]') !== null };
  if (allowed[act] ?? !isPosted()) onCard(card.dataset.id, act);
});

addEventListener('beforeunload', (event) => {
  if (waiting > 0 || typedIn(document).length > 0) event.preventDefault();
});

// Another tab or `rollcall post` may have changed the folder. If the board has stopped, the next
// thing that a person does says so.
const refresh = () => send({ act: 'show' }).catch(() => undefined);
addEventListener('focus', refresh);
otherTabs.addEventListener('message', refresh);

// The page may have been drawn before GitHub answered, or long after.
send({ act: 'look' }).catch(({ message }) => {
  dock.querySelector('.problem').textContent = message;
});
