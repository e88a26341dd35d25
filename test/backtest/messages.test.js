import { expect, test } from '@jest/globals';
import { fateOf, reverts } from '../../src/backtest/result.js';
import { titleOf } from '../../src/change/merged.js';

test.each([
  ['Merge pull request #7 from ann/cart\n\nShow the cart\n', 'Show the cart', 7],
  ['Merge pull request #7 from ann/fix/cart\n', 'fix/cart', 7],
  ['Show the cart (#8)\r\n\r\nSee (#3)\r\n', 'Show the cart', 8],
  ['Revert "Show the cart (#8)" (#9)\n', 'Revert "Show the cart (#8)"', 9],
  ['Revert "Show the cart (#8)"\n', 'Revert "Show the cart (#8)"', null],
  ["Merge branch 'cart'\n\nConflicts: a.js\n", "Merge branch 'cart'", null],
  ['', '', null],
])('the message %j has its title and pull request', (message, title, pullRequest) => {
  expect(titleOf(message)).toEqual({ title, pullRequest });
});

test.each([
  ['Revert "Fix the cart"', 'reverted'],
  ['fix(cart): no NaN', 'fixed'],
  ['hotfix/cart', 'fixed'],
  ['Avoid a regression in the cart', 'fixed'],
  ['Add a prefix to the fixtures', 'changed'],
  ['Debug logging', 'changed'],
])('a later commit "%s" has %s the lines', (title, fate) => {
  expect(fateOf(title)).toBe(fate);
});

test.each([
  ['This reverts commit abcdef1234.', true],
  ['This reverts commit abcdef9.', false],
  ['Reverts acme/shop#8', true],
  ['Reverts acme/shop#81', false],
  ['Merge pull request #9 from acme/revert-8-cart', true],
  ['Merge pull request #8 from acme/revert-7-cart', false],
  ['Follows commit abcdef1234 and #8', false],
])('"%s" reverts the change: %s', (body, expected) => {
  const change = { commit: 'abcdef1234', pullRequest: 8 };
  expect(reverts({ message: `Undo it\n\n${body}\n` }, change)).toBe(expected);
});
