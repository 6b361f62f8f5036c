import type { ValueType } from '../../../../runtime/brain/format/definition.js';

/** The scripts that format 4 allows before and after any node. */
export const SCRIPT_ATTRIBUTES = [
  '_failureIf',
  '_successIf',
  '_skipIf',
  '_while',
  '_onSuccess',
  '_onFailure',
  '_post',
  '_onHalted',
];

export const REMAP_FLAGS = ['_autoremap', '__autoremap', '__shared_blackboard'];

export const isScriptAttribute = (name: string): boolean =>
  name === 'code' || name === 'if' || SCRIPT_ATTRIBUTES.includes(name);

const NUMBER = /^[-+]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const NUMBER_TYPES =
  /^(u?int(\d+(_t)?)?|(unsigned )?(int|short|long( long)?)|unsigned|size_t|float|double|chrono::\w+)$/;
const BOOLEANS = new Map([
  ['true', true],
  ['false', false],
]);

/** Nothing for a C++ type that may be written as text in a file, or be a game object. */
export function portType(cppType = ''): ValueType | undefined {
  const type = cppType.replace(/^std::/, '');
  if (NUMBER_TYPES.test(type)) return 'number';
  if (type === 'bool') return 'boolean';
  return type === 'string' ? type : undefined;
}

/** XML has only text, so without a model a value's type goes by its looks. */
export function literalOf(text: string, type?: ValueType): number | boolean | string {
  if (type === 'string') return text;
  const word = text.trim();
  const number = NUMBER.test(word) ? Number(word) : NaN;
  if (type === 'boolean' && (number === 0 || number === 1)) return number === 1;
  // A long id would lose its last digits as a number.
  const isExact = /^[-+]?\d+$/.test(word) ? Number.isSafeInteger(number) : Number.isFinite(number);
  return isExact ? number : (BOOLEANS.get(word.toLowerCase()) ?? text);
}

/** The key that a port's value names, if it does: `{k}`, `{@k}`, or `{=}` for the port's own name. */
export function keyNamedBy(port: string, text: string): string | undefined {
  const name = /^\$?\{([^{}]+)\}$/.exec(text.trim())?.[1]!.trim();
  return name === '=' || text === '=' ? port : name;
}
