import { readKeyName } from '../expressions/read.js';
import { identityOf } from '../format/records.js';
import type { Ticket } from '../state/claims.js';
import type { AgentState } from '../state/state.js';
import { KEY_NAME, NUMBER } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { HeldNumber } from './node-numbers.js';
import { isUnderUtility, Refusal } from './refusal.js';
import { RunningChild } from './running-child.js';

/**
 * Takes one of the group's `max` places as it starts, or fails, and gives it back as its child ends.
 * With `per`, the places are those of the record that the key holds at the start.
 */
export const claim: NodeKind<'claim'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { name: { role: 'identity' }, max: NUMBER, per: KEY_NAME },
  compile(context) {
    const { fields, layout, traced } = context;
    const name = fields.text('name') ?? '';
    if (!name) fields.report('Name what this node claims.', 'name');
    const max = new HeldNumber(context, { name: 'max', fallback: 1, wholeFrom: 0 });
    const per = readKeyName(fields, 'per', context.scope, 'ref');
    const running = new RunningChild(context);
    const recordSlot = layout.object(`${traced.instance}.record`, 'recordId', traced.instance);
    const ticketSlot = layout.scratchObject();
    const refusal = isUnderUtility(context) ? new Refusal(context, name) : undefined;
    const ticketIn = (objects: unknown[]): Ticket | undefined =>
      objects[ticketSlot] as Ticket | undefined;

    /** A record without an id is not saved, and is then taken from the key again. */
    function take(state: AgentState, mayWait: boolean): void {
      const { objects } = state;
      const { claims } = state.group!;
      const record = (objects[recordSlot] ??= identityOf(per?.read(state)));
      const places = per && record === undefined ? 0 : max.get(state);
      const isTaken = claims.countOthers(state, name, record) < places;
      if (isTaken || mayWait) objects[ticketSlot] = claims.take(state, name, record, places);
      else refusal?.note(state, record, places);
      if (mayWait || !state.tracer?.claim) return;
      const holders = claims.holders(name, record).filter((holder) => holder !== state);
      state.tracer.claim(traced, { name, record, max: places, isTaken, holders });
    }

    function leave(objects: unknown[]): void {
      const ticket = ticketIn(objects);
      ticket?.claims.giveBack(ticket);
      objects[ticketSlot] = objects[recordSlot] = undefined;
    }

    function halt(state: AgentState): void {
      running.halt(state);
      leave(state.objects);
      max.release(state);
    }

    layout.needsGroup = true;
    layout.upkeep.push({ leave, join: (state) => running.isIdle(state) || take(state, true) });
    return {
      halt,
      tick(state) {
        if (!ticketIn(state.objects)) take(state, false);
        const status = ticketIn(state.objects)?.isHeld ? running.tick(state, 0) : 'failure';
        if (status !== 'running') halt(state);
        return status;
      },
    };
  },
};
