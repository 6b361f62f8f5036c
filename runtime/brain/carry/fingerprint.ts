import { isList, isObject } from '../json.js';

/** One text for equal JSON, whatever the order of its fields. */
function spell(json: unknown): string {
  if (typeof json === 'string') return `${json.length}"${json}`;
  if (typeof json === 'number' || typeof json === 'boolean') return `${json},`;
  if (isList(json)) return `[${json.map(spell).join('')}]`;
  if (!isObject(json)) return ',';
  const names = Object.keys(json).sort();
  return `{${names.map((name) => spell(name) + spell(json[name])).join('')}}`;
}

/** FNV-1a, in 32 bits. Snapshots hold these, so every runtime must give the same. */
export function fingerprint(json: unknown): number {
  const text = spell(json);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}
