import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { takeCensus, wordScanner } from '../../src/change/census/census.js';
import { familyOf, isInherited, isTestPath } from '../../src/change/census/definitions.js';
import { outlineOf } from '../../src/change/census/outline.js';
import { Store } from '../../src/change/store.js';
import { aFolder, gitEnv, removeFolders } from '../support/repository.js';
import { aChange, filesOf } from './open.js';

afterAll(removeFolders);

describe('definitions', () => {
  // Each source stands on one line, with `|` for a line feed. `A.b` is `b` inside `A`.
  test.each([
    ['ts', 'export async function load<T>(|  a: T,|): void {|  const local = () => 1;|}', 'load'],
    ['ts', 'export const max = 3;|const run = async (a) => {|  step(a);|};', 'max run'],
    [
      'ts',
      'class A {|  size = 1;|  private async *walk() {|  }|  on = () => {};|}',
      'A A.walk A.on',
    ],
    ['ts', 'import {|  type B,|} from "b";|export interface I {|  get(a): B;|}', 'I I.get'],
    ['js', 'describe("a", () => {|  const x = 1;|  it("b", () => {|  });|  if (x) {|  }|});', ''],
    [
      'js',
      'const t = `|function fake() {}|`;|const r = /`/;|exports.real = function () {};',
      't r real',
    ],
    ['go', 'func (s *S[T]) Close() error {|\tvar x = 1|}|func Map[T any](a T) {}', 'Close Map'],
    ['go', 'const (|\tA = iota|\tB|)|type R interface {|\tRead(p int) error|}', 'A B R R.Read'],
    [
      'py',
      'LIMIT: int = 3|class A(B):|  @cached|  async def run(|    self,|  ):|    x = 1',
      'LIMIT A A.run',
    ],
    ['py', 'def a():|  """|def fake():|  """|  def inner(): pass|def b(): pass', 'a b'],
    ['rb', 'module M|  class A < B|    def self.find(id)|    end|  end|end', 'M M.A M.A.find'],
    ['rs', 'pub(crate) struct S;|impl T for S {|    pub const fn new() -> S {|    }|}', 'S new'],
    [
      'java',
      'public final class A {|  static final int MAX = 1;|  public List<B> all(int a) {|    call(a);|  }|}',
      'A A.MAX A.all',
    ],
    [
      'cs',
      'namespace N.M|{|  public class A|  {|    public int Size { get; }|    async Task Run()|    {|      Go();|    }|  }|}',
      'M M.A M.A.Size M.A.Run',
    ],
    [
      'c',
      '#define MAX 3|struct node {|};|static struct node *|find(int a)|{|\treturn f(a);|}',
      'MAX node find',
    ],
    [
      'cpp',
      'class A {|public:|  virtual void run() = 0;|};|int A::size() const {|}',
      'A A.run size',
    ],
    ['kt', 'data class A(val b: Int) {|  override suspend fun <T> List<T>.go() {|  }|}', 'A A.go'],
    [
      'swift',
      'protocol P {|  func go()|}|extension A: P {|  static func make() {}|}',
      'P P.go make',
    ],
    ['php', 'final class A {|  public static function make() {|  }|}', 'A A.make'],
    ['sh', 'build() {|  local a=1|}|# fake() {', 'build'],
  ])('in .%s, %s defines "%s"', (extension, source, expected) => {
    const { definitions } = outlineOf(source.replaceAll('|', '\n'), familyOf(`a.${extension}`));
    const full = ({ parent, name }) => (parent ? `${full(parent)}.${name}` : name);
    expect(definitions.map(full).join(' ')).toBe(expected);
  });

  test.each([
    ['ts', 'export class A<T> extends B<T> implements C, Port {', true],
    ['ts', 'function f<T extends Port>(a: T) {', false],
    ['ts', 'class A extends List<Port> {', false],
    ['py', 'class A(Base, ports.Port):', true],
    ['rb', 'class A < Port', true],
    ['rs', 'impl<T> Port for A<T> {', true],
    ['rs', 'impl Debug for Port {', false],
    ['kt', 'class A(val b: Int) : Port {', true],
    ['kt', 'class A(val b: Port) {', false],
    ['go', 'var _ io.Port = (*A)(nil)', true],
    ['java', '// a class that implements Port', false],
  ])('in .%s, `%s` implements Port: %s', (extension, line, expected) => {
    expect(isInherited(...line.split('Port'), familyOf(`a.${extension}`))).toBe(expected);
  });

  test.each([
    ...[
      'a_test.go',
      'a.spec.ts',
      'test_a.py',
      'src/__tests__/a.js',
      'ATest.java',
      'tests/a.rs',
    ].map((path) => [path, true]),
    ...['latest.ts', 'contest/a.py', 'Request.java', 'inspect.go'].map((path) => [path, false]),
  ])('%s is a test: %s', (path, expected) => {
    expect(isTestPath(path)).toBe(expected);
  });
});

test('the scanner finds whole words, the longest that fits, at their byte offsets', () => {
  const found = [];
  const scan = wordScanner(['ab', 'ab$', '$b', 'aé', 'a_b']);
  scan(Buffer.from('aé ab$ ab.$b abc _ab\na_b'), (name, at) => found.push(`${name}@${at}`));
  expect(found).toEqual(['aé@0', 'ab$@4', 'ab@8', '$b@11', 'a_b@22']);
});

test('test cases are no symbols, and a helper of tests is looked for only in tests', async () => {
  const { range } = await aChange(
    { 'app.go': 'var a = server\n', 'b_test.go': 'var b = server()\n' },
    { 'a_test.go': 'func server() {}\nfunc TestA(t *T) {}\n' },
  );
  expect(await range.census(await filesOf(range))).toMatchObject({
    symbols: [{ name: 'server', counts: { references: 0, implementations: 0, tests: 1 } }],
    referencingFiles: 1,
  });
});

describe('the census of a change', () => {
  const cart = (sum, rest) =>
    `export class Cart {\n  total() {\n    return ${sum};\n  }\n\n  untouched() {}\n}\n${rest}\n`;
  let repository, range, census;
  const symbol = (name) => census.symbols.find((one) => one.name === name);

  beforeAll(async () => {
    ({ repository, range } = await aChange(
      {
        'cart.ts': cart(1, 'export function legacy() {}'),
        'gift.ts': 'class Gift extends Cart {\n  total() {\n    return subtotal;\n  }\n}\n',
        'pay.ts': 'legacy();\nsend(cart.total() + other.total());\n',
        'cart.test.ts': 'expect(new Cart().total());\n',
        'CLAUDE.md': 'total\n',
        'other.ts': 'nothing();\n',
      },
      { 'cart.ts': cart(2, 'export function fresh() {}') },
    ));
    census = await range.census(await filesOf(range));
  });

  test('takes removed, defined and enclosing symbols, in that order', () => {
    expect(census.symbols.map(({ name }) => name)).toEqual(['legacy', 'fresh', 'total', 'Cart']);
    expect(census).toMatchObject({ referencingFiles: 3, shortfall: null });
  });

  test('sorts lines into references, implementations and tests', () => {
    expect(symbol('total')).toEqual({
      name: 'total',
      path: 'cart.ts',
      removed: false,
      controlled: true,
      counts: { references: 1, implementations: 1, tests: 1 },
      references: [{ path: 'pay.ts', line: 2, text: 'send(cart.total() + other.total());' }],
      implementations: [{ path: 'gift.ts', line: 2, text: 'total() {' }],
      tests: [{ path: 'cart.test.ts', line: 1, text: 'expect(new Cart().total());' }],
    });
    expect(symbol('Cart').counts).toEqual({ references: 0, implementations: 1, tests: 1 });
  });

  test('finds the callers that a removed symbol leaves behind', () => {
    expect(symbol('legacy')).toMatchObject({
      removed: true,
      controlled: true,
      references: [{ path: 'pay.ts', line: 1 }],
    });
  });

  test('vouches for a zero by the control', () => {
    expect(symbol('fresh')).toMatchObject({ controlled: true, references: [] });
  });

  test.each([
    [{ symbols: 1 }, /only 1 of 4 changed symbols/, [true]],
    [{ fileBytes: 50 }, /1 file over .* MB went unsearched/, []],
    [{ totalBytes: 10 }, /stopped at .* with 5 files left/, [true, false, false, false]],
  ])('says so when the bound %j cuts it short', async (bound, shortfall, controlled) => {
    const store = await Store.create(aFolder(), gitEnv, 'sha1');
    await store.borrow({ objects: `${repository.root}/.git/objects`, shallowFile: '' });
    const bounds = { symbols: 200, fileBytes: 1000, totalBytes: 1000, ...bound };
    const cut = await takeCensus(store, range.trees, await filesOf(range), bounds);
    expect(cut.shortfall).toMatch(shortfall);
    expect(cut.symbols.map((one) => one.controlled)).toEqual(controlled);
  });
});
