import type { DefinedError } from 'ajv';
import { validatorOf } from '../util/schema.js';
import { quoted, shown, unknown, type Fault } from './problems.js';
import { ManifestFile } from './schema.js';

const compiled = validatorOf(ManifestFile, { allErrors: true, verbose: true });

/** Every way in which a value departs from the schema, in a manifest writer's words. */
export function shapeFaults(value: unknown): Fault[] {
  const validate = compiled();
  if (validate(value)) return [];
  return (validate.errors as DefinedError[]).flatMap((error) => {
    const path = error.instancePath.split('/').slice(1).map(unescapePointer);
    // The list of values says more.
    if (error.keyword === 'type' && error.parentSchema?.enum) return [];
    switch (error.keyword) {
      // Repeats the error that the name itself gave.
      case 'propertyNames':
        return [];
      case 'additionalProperties': {
        const key = error.params.additionalProperty;
        const known = Object.keys(error.parentSchema?.properties as object);
        const message = (path.length === 0 && MISPLACED.get(key)) || unknown('key', key, known);
        return { path: [...path, key], message };
      }
      case 'enum': {
        if (path.join() === 'version') return { path, message: LATER_VERSION };
        const known = error.params.allowedValues.map(String);
        if (typeof error.data !== 'string') {
          return { path, message: `${nameOf(path)} must be one of ${known.join(', ')}.` };
        }
        return { path, message: unknown(`${nameOf(path)} value`, error.data, known) };
      }
      default: {
        const { propertyName } = error;
        return propertyName === undefined
          ? { path, message: `${nameOf(path)} ${demand(error)}.` }
          : {
              path: [...path, propertyName],
              message: `${quoted(propertyName)} ${demand(error)}.`,
            };
      }
    }
  });
}

const LATER_VERSION = '"version" must be 1. Another version needs a later release of Rollcall.';
const MISPLACED = new Map([
  ['extends', 'unknown key "extends". Give it to the action, as an input in the workflow.'],
]);

const unescapePointer = (part: string) => part.replaceAll('~1', '/').replaceAll('~0', '~');

const nameOf = (path: readonly string[]) =>
  path.length === 0
    ? 'the file'
    : `"${path
        .map(shown)
        .join('.')
        .replace(/\.(\d+)(?=\.|$)/g, '[$1]')}"`;

// No message here repeats the value: a key pasted in the wrong place must stay out of the log.
function demand(error: DefinedError): string {
  switch (error.keyword) {
    case 'type':
      return typeDemand(error.params.type, error.data);
    case 'required':
      return `needs "${error.params.missingProperty}"`;
    case 'pattern':
      return `must be ${String(error.parentSchema?.title)}`;
    case 'minItems':
    case 'minLength':
    case 'minProperties':
      return 'must not be empty';
    case 'maxItems':
    case 'maxProperties':
      return `may have at most ${error.params.limit} entries`;
    case 'maxLength':
      return `may have at most ${error.params.limit} characters`;
    case 'minimum':
      return `must be at least ${error.params.limit}`;
    case 'exclusiveMinimum':
      return `must be more than ${error.params.limit}`;
    case 'maximum':
      return `must be at most ${error.params.limit}`;
    default:
      return error.message ?? 'is not valid';
  }
}

function typeDemand(type: string, given: unknown): string {
  if (given === null) {
    return `has no value. ${type === 'object' ? 'Indent its keys under it' : 'Give one'}, or remove it`;
  }
  const bare = typeof given === 'string' ? ', with no quotes, unit or separator' : '';
  switch (type) {
    case 'array':
      return 'must be a list, such as [one] or [one, two]';
    case 'object':
      return 'must hold "key: value" pairs, with a space after each colon';
    case 'boolean':
      return 'must be true or false, with no quotes';
    case 'integer':
      return `must be a whole number${bare}`;
    case 'number':
      return `must be a number${bare}`;
    default:
      return `must be text${typeof given === 'object' ? '' : '. Put it in quotes'}`;
  }
}
