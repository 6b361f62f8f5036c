/** Makes valid C# of any name or text. */

const KEYWORDS = new Set(
  `abstract as base bool break byte case catch char checked class const continue decimal default
  delegate do double else enum event explicit extern false finally fixed float for foreach goto if
  implicit in int interface internal is lock long namespace new null object operator out override
  params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
  string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
  void volatile while`.split(/\s+/),
);

/** A field of one of these names would hide something that its class inherits or uses. */
export const RESERVED_MEMBERS = [
  'BlackboardKey',
  'Equals',
  'Finalize',
  'GetHashCode',
  'GetType',
  'MemberwiseClone',
  'ReferenceEquals',
  'ToString',
];

/** Blocks old enough for every C# compiler to agree on what in them is a letter. */
const NEWER_OR_RARE =
  /[^0-\u024f\u0386-\u03ce\u0400-\u04ff\u05d0-\u05ea\u0620-\u064a\u0e01-\u0e4e\u0904-\u094d\u1e00-\u1eff\u3041-\u30fe\u4e00-\u9fa5\uac00-\ud7a3]/g;
const MAX_NAME_LENGTH = 80;

export function pascalCase(name: string): string {
  const words = name.replace(NEWER_OR_RARE, ' ').match(/[\p{L}\p{Mn}\p{Mc}0-9]+/gu) ?? ['Unnamed'];
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  return (/^\p{L}/u.test(joined) ? joined : `_${joined}`).slice(0, MAX_NAME_LENGTH);
}

export function camelCase(name: string): string {
  const camel = pascalCase(name).replace(/^[A-Z]/, (first) => first.toLowerCase());
  return KEYWORDS.has(camel) ? `@${camel}` : camel;
}

/** Hands out the identifiers of one scope, numbering those that would collide. */
export function createScope(...reserved: string[]): (wanted: string) => string {
  const taken = new Set(reserved);
  return (wanted) => {
    let name = wanted;
    for (let serial = 2; taken.has(name); serial++) name = `${wanted}_${serial}`;
    taken.add(name);
    return name;
  };
}

/** The only way in which a user's text reaches the code unchanged. */
export function quote(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${text.replace(/[^ -~]|["\\]/g, escape)}"`;
}

export function block(head: string, body: string[]): string[] {
  return [head, '{', ...body.map((line) => line && `    ${line}`), '}'];
}

export function spaced(parts: string[][]): string[] {
  return parts.filter((part) => part.length > 0).flatMap((part, at) => (at ? ['', ...part] : part));
}
