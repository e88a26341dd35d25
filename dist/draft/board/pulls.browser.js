// Starts a draft, or waits for one that was under way when the page was loaded.

async function ask(request) {
  const response = await fetch(location.pathname, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error('The board has stopped. Start it again.');
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).done;
}

async function draft(row, clicked) {
  if (row.ariaBusy) return;
  const pull = Number(row.dataset.pull);
  const [button, problem] = ['button', '.problem'].map((part) => row.querySelector(part));
  const label = button.textContent;
  [row.ariaBusy, button.textContent, problem.textContent] = ['true', 'Reviewing…', ''];
  try {
    for (let start = clicked; !(await ask({ pull, start }));) start = false;
    location.assign(clicked ? `${location.pathname}/${pull}` : location.pathname);
  } catch (error) {
    problem.textContent = error.message;
  }
  [row.ariaBusy, button.textContent] = [null, label];
}

for (const row of document.querySelectorAll('[data-pull]')) {
  row.querySelector('button').addEventListener('click', () => draft(row, true));
  if ('drafting' in row.dataset) draft(row, false);
}
