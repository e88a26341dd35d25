import MarkdownIt from 'markdown-it';
import { parsePullReference } from '../pull/commands.js';
import { CouldNotRun, messageOf } from '../util/errors.js';

export interface Task {
  title: string;
  /** Its section, as written. */
  text: string;
  /** Null: any file. */
  files: string[] | null;
  verify: string | null;
}

export interface Handoff {
  title: string;
  goal: string;
  /** All but the tasks, as written. */
  context: string;
  branch: string | null;
  base: string | null;
  after: ReturnType<typeof parsePullReference> | null;
  tasks: Task[];
}

interface Line {
  number: number;
  text: string;
  kind: 'text' | 'item' | 'code';
}

/** A heading and what follows it. The top of the file is one too, with level 0. */
interface Section {
  level: number;
  title: string;
  start: number;
  lines: Line[];
}

/** A field's values: the rest of its line, or the list or block under it. */
type Fields = Map<string, { number: number; values: Line[] }>;

const FIELD = /^[*_]*(branch|base|after|files?|verify|verification)[*_]*\s*:(?:\*\*|__)?\s*(.*)$/i;
const OF_THE_WHOLE = ['Branch', 'Base', 'After'];
const OF_A_TASK = ['Files', 'Verify'];
const FENCE_OR_COMMENT = /^(`{3,}|~{3,})[^]*?^\1|^<!--[^]*?-->/gm;
const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;

const wrong = (line: number, problem: string) => new CouldNotRun(`line ${line}: ${problem}`);

/** Throws `CouldNotRun` where it would have to guess, since a guess decides what is run. */
export function parseHandoff(written: string, name: string): Handoff {
  // A comment is a hint to the writer. Its lines stay, so that messages count them.
  const text = written
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(FENCE_OR_COMMENT, (found, fence?: string) =>
      fence ? found : found.replace(/.+/g, ''),
    );
  const sections = sectionsOf(text);
  const lines = text.split('\n');
  const endOf = ({ start, level }: Section) =>
    sections.find((next) => next.start > start && next.level <= level)?.start ?? lines.length + 1;
  const between = (from: number, to: number) => lines.slice(from - 1, to - 1).join('\n');
  const bodyOf = (section: Section) => between(section.start + 1, endOf(section)).trim();
  const named = (title: string) => {
    const [first, second] = sections.filter((each) => each.level === 2 && same(each.title, title));
    if (second) throw wrong(second.start, `"## ${title}" is there twice. Make it one section.`);
    return first;
  };

  const [goal = ''] = ['Goal', 'Current state', 'Next steps'].map((title) => {
    const section = named(title);
    if (section && bodyOf(section)) return bodyOf(section);
    throw new CouldNotRun(`it needs a section "## ${title}" with some text under it.`);
  });

  const list = named('Tasks');
  const [from, to] = list ? [list.start, endOf(list)] : [1, 1];
  const heads = sections.filter(({ level, start }) => level === 3 && start > from && start < to);
  if (list && bodyOf(list) && heads.length === 0) {
    throw wrong(from, 'start each task with a heading, such as "### Add the flag".');
  }
  const top = sections.find(({ level }) => level === 2)?.start ?? 1;
  const all = sections.flatMap((section) => section.lines);
  const within = (start: number, end: number) =>
    all.filter(({ number }) => number >= start && number < end);
  const fields = fieldsIn(within(1, top), [...OF_THE_WHOLE, ...(heads[0] ? [] : OF_A_TASK)]);
  // Elsewhere, a field would be passed over in silence.
  fieldsIn(
    [...within(top, heads[0]?.start ?? Infinity), ...(heads[0] ? within(to, Infinity) : [])],
    [],
  );

  const tasks = heads.map((head): Task => {
    const { title, start } = head;
    const { files, verify } = checksOf(fieldsIn(within(start, endOf(head)), OF_A_TASK));
    if (!title || heads.find((other) => other.title === title) !== head) {
      throw wrong(start, 'give this task a title of its own.');
    }
    if (!files || !verify) throw wrong(start, `this task needs "${files ? 'Verify' : 'Files'}:".`);
    return { title, text: bodyOf(head), files, verify };
  });
  const title = sections.find(({ level }) => level === 1)?.title || name;
  const whole = { title, text: 'Take all of the next steps.', ...checksOf(fields) };
  return {
    title,
    goal,
    context: [between(1, heads[0]?.start ?? to), between(to, Infinity)].join('\n').trim(),
    branch: oneValue(fields, 'Branch'),
    base: oneValue(fields, 'Base'),
    after: predecessorOf(fields),
    tasks: tasks.length > 0 ? tasks : [whole],
  };
}

const same = (written: string, title: string) =>
  written.replace(/[*_:]/g, '').trim().toLowerCase() === title.toLowerCase();

function sectionsOf(text: string): Section[] {
  // Without these rules, front matter and an indented field are plain lines.
  const tokens = new MarkdownIt().disable(['lheading', 'code']).parse(text, {});
  const sections: Section[] = [{ level: 0, title: '', start: 0, lines: [] }];
  for (const [at, { type, content, map }] of tokens.entries()) {
    if (!map || (type !== 'inline' && type !== 'fence')) continue;
    const start = map[0] + 1;
    const opener = tokens[at - 1];
    if (opener?.type === 'heading_open') {
      const title = content.replace(/\s+/g, ' ');
      sections.push({ level: Number(opener.tag.slice(1)), title, start, lines: [] });
      continue;
    }
    const isItem = tokens[at - 2]?.type === 'list_item_open';
    for (const [offset, line] of content.trim().split('\n').entries()) {
      const kind = type === 'fence' ? 'code' : isItem && offset === 0 ? 'item' : 'text';
      sections.at(-1)?.lines.push({ number: start + offset, text: line.trim(), kind });
    }
  }
  return sections;
}

function fieldsIn(lines: Line[], allowed: string[]): Fields {
  const fields: Fields = new Map();
  let open: Line[] | null = null;
  for (const line of lines) {
    const [, word, value = ''] = (line.kind !== 'code' && FIELD.exec(line.text)) || [];
    if (word === undefined) {
      const last = open?.at(-1);
      const listed = line.kind !== 'text' && (!last || last.kind === line.kind);
      if (
        listed ||
        (open && (last ? /(,|&&|\||\\)$/.test(last.text) : line.text.startsWith('`')))
      ) {
        open?.push(line);
      } else open = null;
      continue;
    }
    const start = word.slice(0, 4).toLowerCase();
    const name =
      [...OF_THE_WHOLE, ...OF_A_TASK].find((it) => it.toLowerCase().startsWith(start)) ?? '';
    open = null;
    if (!allowed.includes(name)) {
      // "After: the list is sorted" is prose.
      if (OF_THE_WHOLE.includes(name) && !/^\S+$/.test(value)) continue;
      const place = OF_A_TASK.includes(name) ? 'in a task, or with no tasks ' : '';
      throw wrong(
        line.number,
        `"${name}:" belongs ${place}above the first section. Move or reword it.`,
      );
    }
    if (fields.has(name)) throw wrong(line.number, `"${name}:" is there twice. Keep one.`);
    open = value ? [{ ...line, text: value, kind: 'text' }] : [];
    fields.set(name, { number: line.number, values: open });
  }
  return fields;
}

const spansIn = (text: string) =>
  [...text.matchAll(CODE_SPAN)].map(([, , code = '']) => code.trim());

function oneValue(fields: Fields, name: string): string | null {
  const [value, more] = fields.get(name)?.values ?? [];
  if (!value) return null;
  const { text, kind, number } = value;
  const [span, second] = kind === 'code' ? [] : spansIn(text);
  if (more || second || (span && !/^\.?$/.test(text.replace(CODE_SPAN, '')))) {
    const hint = name === 'Verify' ? ' Join several commands with &&.' : '';
    throw wrong(number, `"${name}:" takes one value on one line, and no other words.${hint}`);
  }
  // Front matter may quote a name. In a command, quotes are the shell's.
  return span ?? ((name === 'Verify' ? text : text.replace(/^(["'])(.*)\1$/, '$2')) || null);
}

/** Beside paths in backticks, a bare word is one only if it looks like one. */
function pathsIn(text: string): string[] {
  const isPath = (word: string) => /\.[^\s().:/]+$|[/*]$/.test(word);
  const bare = text
    .replace(CODE_SPAN, ',')
    .split(/[,;](?![^{]*})/)
    .flatMap((item) => {
      const words = item.trim().split(/\s+/);
      return words.every(isPath) || /^\s*\S+\/\S+\s*$/.test(item)
        ? words
        : text.includes('`')
          ? []
          : item;
    });
  return [...spansIn(text), ...bare];
}

function checksOf(fields: Fields): Pick<Task, 'files' | 'verify'> {
  const files = (fields.get('Files')?.values ?? [])
    .flatMap(({ text }) => pathsIn(text))
    .map((path) =>
      path
        .trim()
        .replace(/ \(\w+\)$/, '')
        .replaceAll('\\', '/'),
    )
    .filter((path) => path !== '');
  return { files: files.length > 0 ? files : null, verify: oneValue(fields, 'Verify') };
}

function predecessorOf(fields: Fields): Handoff['after'] {
  const value = oneValue(fields, 'After');
  try {
    return value === null || /^none$/i.test(value) ? null : parsePullReference(value);
  } catch (error) {
    throw wrong(fields.get('After')?.number ?? 1, messageOf(error));
  }
}
