import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProject } from '../../schemas/files/read.js';

export const examplePath = (name) =>
  join(import.meta.dirname, `../../examples/${name}.switchpoint.json`);
export const exampleText = (name) =>
  readFileSync(examplePath(name), 'utf8').replaceAll('\r\n', '\n');
export const example = (name) => readProject(exampleText(name)).project;

/** Drops each item that repeats the one before it. */
export const changesIn = (items) => items.filter((item, index) => item !== items[index - 1]);
