/** What a merge could not decide. The project holds `ours` meanwhile, and both sides are kept here. */
import { z } from 'zod';
import { choice, custom, objectOf, required, type Fields } from './field.js';

export const SIDES = ['ours', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

/**
 * Like a path, but a list's item goes by its id. A node's fields are at `nodes, ID` wherever it
 * stands, and its place is at `parents, ID`.
 */
export type Address = string[];

/** Under a node, at the top of a tree, or parked on that tree's canvas. */
export interface Parent {
  node?: string;
  tree?: string;
  x?: number;
  y?: number;
}

/** A side that is left out has nothing there. */
export interface Difference {
  at: Address;
  in?: 'value' | 'name' | 'order';
  base?: unknown;
  ours?: unknown;
  theirs?: unknown;
  after?: string[];
}

export interface Conflict {
  sides: [ours: string, theirs: string];
  why?: 'both' | 'used' | 'renamed' | 'together' | 'unknown';
  differences: Difference[];
}

const names = z.array(z.string());

export const DIFFERENCE_FIELDS: Fields<Difference> = {
  at: custom(
    'At',
    'The way to it, by names and ids. A node is at nodes, and its place at parents.',
    names.min(1),
    required,
  ),
  in: choice('In', 'What differs there.', {
    value: 'The value',
    name: 'The name',
    order: 'The order of the items',
  }),
  base: custom('Before', 'What both sides started from.', z.unknown(), { whenEmpty: 'nothing' }),
  ours: custom('Ours', 'What the merge left in the project.', z.unknown(), {
    whenEmpty: 'nothing',
  }),
  theirs: custom('Theirs', 'What the other side has.', z.unknown(), { whenEmpty: 'nothing' }),
  after: custom('After', 'It follows the first of these neighbours that is there.', names),
};

export const CONFLICT_FIELDS: Fields<Conflict> = {
  sides: custom(
    'Sides',
    'What to call ours and theirs.',
    z.tuple([z.string(), z.string()]),
    required,
  ),
  why: choice('Why', 'What kept the merge from deciding.', {
    both: 'Both changed it',
    used: 'One side uses what the other deleted',
    renamed: 'A library may have renamed it',
    together: 'The changes do not work together',
    unknown: 'The earlier version is not known',
  }),
  differences: custom(
    'Differences',
    'What changes together when a side is taken. The first is the cause.',
    z.array(objectOf(DIFFERENCE_FIELDS)).min(1),
    required,
  ),
};
