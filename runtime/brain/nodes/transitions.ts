import { readWhen } from '../expressions/read.js';
import type { Outcome, Status } from '../format/definition.js';
import { isList, objectsIn } from '../format/json.js';
import { NOT_NEGATIVE, type Reader } from '../format/reader.js';
import { unknownName } from '../format/suggest.js';
import { NONE } from '../scoring/ranking.js';
import type { Test } from '../state/sleep.js';
import type { NodeContext } from './node-kind.js';

export interface Transition {
  /** Its place in the file's `transitions`. */
  place: number;
  /** Missing for one that leads from every state. */
  from: number[] | undefined;
  /** The index of the next state, or how the machine ends. */
  target: number | Outcome;
  when: Test;
  after: number;
  on: Status | undefined;
}

export function readTransitions(
  { fields: machine, scope, test }: NodeContext,
  states: string[],
): Transition[] {
  const statesInFile = new Set(objectsIn(machine.raw('children')).map((child) => child.case));
  const places = new Map<unknown, number>(states.map((name, index) => [name, index]));

  /** A disabled state gives NONE without a problem, so that its transitions drop out with it. */
  function findState(fields: Reader, field: string, name: unknown): number {
    if (!statesInFile.has(name)) fields.report(unknownName('state', String(name), states), field);
    return places.get(name) ?? NONE;
  }

  function readFrom(fields: Reader): Transition['from'] {
    fields.allow('id');
    const from = fields.raw('from') ?? '*';
    if (from === '*') return undefined;
    return (isList(from) ? from : [from]).map((name) => findState(fields, 'from', name));
  }

  function readTarget(fields: Reader): Transition['target'] {
    if (fields.has('to') === fields.has('result')) {
      fields.report('A transition needs either a state to go to or a result.');
    }
    if (fields.has('to')) return findState(fields, 'to', fields.raw('to'));
    return fields.choice('result', ['success', 'failure']) ?? NONE;
  }

  return machine
    .list('transitions')
    .map((fields, place) => ({
      place,
      from: readFrom(fields),
      target: readTarget(fields),
      when: test(readWhen(fields, scope)),
      after: fields.number('after', 0, NOT_NEGATIVE),
      on: fields.choice('on', ['success', 'failure', 'running']),
    }))
    .filter(({ target }) => target !== NONE);
}
