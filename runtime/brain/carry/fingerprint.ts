import { isList, isObject } from '../format/json.js';

const TAGS = { nothing: 0, word: 1, text: 2, literal: 3, list: 4, object: 5 };

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function mixText(start: number, text: string): number {
  let hash = mix(start, text.length);
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function mixJson(start: number, json: unknown): number {
  if (typeof json === 'number' && json >>> 0 === json) return mix(mix(start, TAGS.word), json);
  if (typeof json === 'string') return mixText(mix(start, TAGS.text), json);
  if (typeof json === 'number' || typeof json === 'boolean')
    return mixText(mix(start, TAGS.literal), String(json));
  if (isList(json)) return json.reduce(mixJson, mix(mix(start, TAGS.list), json.length));
  if (!isObject(json)) return mix(start, TAGS.nothing);
  const names = Object.keys(json).sort();
  let hash = mix(mix(start, TAGS.object), names.length);
  for (const name of names) hash = mixJson(mixText(hash, name), json[name]);
  return hash;
}

/**
 * A 32-bit hash that is the same for equal JSON, whatever the order of its fields. Snapshots hold
 * these, so every runtime must give the same.
 */
export function fingerprint(json: unknown): number {
  return mixJson(0x811c9dc5, json) >>> 0;
}
