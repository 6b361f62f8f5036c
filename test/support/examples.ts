import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readProject } from '../../schemas/files/read.js';

export const examplePath = (name) =>
  fileURLToPath(new URL(`../../examples/${name}.switchpoint.json`, import.meta.url));
export const exampleText = (name) =>
  readFileSync(examplePath(name), 'utf8').replaceAll('\r\n', '\n');
export const example = (name) => readProject(exampleText(name)).project;

/** Drops each item that repeats the one before it. */
export const changesIn = (items) => items.filter((item, index) => item !== items[index - 1]);
