const WORDS = 'example placeholder your dummy fake mock sample test redacted changeme'.split(' ');
// Only as people write them: in any mix of cases, a real token would spell one too often.
const SPELLINGS = WORDS.flatMap((word) => [
  word,
  word.toUpperCase(),
  word.charAt(0).toUpperCase() + word.slice(1),
]);
const MADE_UP = new RegExp(`${SPELLINGS.join('|')}|xxxxx|XXXXX|00000000|1234567|abcdefg|ABCDEFG`);

/** Whether a value in the format of a token was typed by a person rather than generated. */
export function isMadeUpToken(value: string): boolean {
  return (
    value.length < 20 || new Set(value).size < 9 || !/[A-Z\d]/.test(value) || MADE_UP.test(value)
  );
}

const VARIABLE = /^[$%#:@*[]|[<>{}]|\.\.\.|%[sv]|['"`]/;
const STOCK_PASSWORD = /pass|pwd|secret|token|admin|guest|postgres|mysql|mongo|root|user/i;
const UNREACHABLE_HOST =
  /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost|docker\.internal)$/i;

/** Whether the password in a URL is a stand-in, or opens nothing but a developer's own machine. */
export function isMadeUpPassword(password: string, host: string): boolean {
  if (password.length < 6 || VARIABLE.test(password) || MADE_UP.test(password)) return true;
  const plain = password.replace(/%(?:25)?[\da-f]{2}/gi, '-');
  const looksGenerated =
    plain.length >= 12 && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(plain));
  return !looksGenerated && (STOCK_PASSWORD.test(password) || UNREACHABLE_HOST.test(host));
}
