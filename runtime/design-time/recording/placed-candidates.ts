/** The records with a position that an NPC's options choose from. */
import { isArray } from 'remeda';
import { rangeOf } from '../../brain/format/values.js';
import type { Decision } from '../../brain/scoring/decision.js';
import type { AgentState } from '../../brain/state/state.js';
import type { Vector2 } from '../../senses/vector.js';
import type { ReadOption } from '../analysis/rescoring.js';
import type { Npc } from '../sandbox/npc.js';
import { boundDecision, isInTree } from './npc-decisions.js';

export interface PlacedCandidates extends ReadOption {
  list: string;
  isInTree: boolean;
  isCurrent: boolean;
  /** One for each reading. */
  positions: Vector2[];
}

function placedBy(decision: Decision, state: AgentState): Omit<PlacedCandidates, 'isInTree'>[] {
  const { name, options, memory } = decision;
  return options.flatMap(({ id, candidates, listName, when, considerations }, index) => {
    const isCurrent = memory.current(state) === index;
    const placed = (candidates?.(state) ?? []).flatMap((record, place) => {
      if (!isArray(record.position)) return [];
      state.record = record;
      const reading = {
        inputs: considerations.map(({ input }) => Number(input.evaluate(state))),
        isAllowed: when.evaluate(state),
        isHeld: isCurrent && memory.isCurrentRecord(state, record, place),
      };
      return { reading, position: record.position as unknown as Vector2 };
    });
    state.record = undefined;
    if (placed.length === 0) return [];
    return {
      decision: name,
      option: id,
      list: listName!,
      isCurrent,
      ranges: considerations.map(({ input }) => rangeOf(input.definition ?? {})),
      readings: placed.map(({ reading }) => reading),
      positions: placed.map(({ position }) => position),
    };
  });
}

export function placedCandidates(npc: Npc, decisions: string[]): PlacedCandidates[] {
  if (npc.isDown) return [];
  return decisions.flatMap((name) =>
    placedBy(boundDecision(npc, name), npc.agent).map((placed) => ({
      ...placed,
      isInTree: isInTree(npc, name),
    })),
  );
}
