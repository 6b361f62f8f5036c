/** The designer's breakpoints. They last for as long as the project is open, and stay out of its file. */
import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { tokenize } from '../../../runtime/brain/expressions/tokens.js';
import {
  watchBreakpoints,
  type Breakpoint,
  type Hit,
  type NodeMoment,
} from '../../../runtime/design-time/recording/breakpoints.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import { namesIn } from '../../../runtime/design-time/sandbox/tested-values.js';
import type { Derived } from '../document/derived.js';
import type { View } from '../document/view.js';
import { readable } from '../wording/formulas.js';
import { nodeTitle } from '../wording/nodes.js';

export interface BreakpointState {
  breakpoints: Breakpoint[];
  isForWatchedOnly: boolean;
}

export class Breakpoints {
  readonly store = createStore<BreakpointState>(() => ({
    breakpoints: [],
    isForWatchedOnly: false,
  }));
  private findAmong = watchBreakpoints([]);

  constructor(view: View) {
    this.store.subscribe(({ breakpoints }) => (this.findAmong = watchBreakpoints(breakpoints)));
    view.onRename('blackboard', (from, to) =>
      this.store.setState(({ breakpoints }) => ({
        breakpoints: breakpoints.map((each) =>
          each.on === 'formula' ? { ...each, formula: renamedIn(each.formula, from, to) } : each,
        ),
      })),
    );
  }

  has(wanted: Breakpoint): boolean {
    return this.store.getState().breakpoints.some((each) => shallow(each, wanted));
  }

  toggle(breakpoint: Breakpoint): void {
    const others = this.store.getState().breakpoints.filter((each) => !shallow(each, breakpoint));
    this.store.setState({ breakpoints: this.has(breakpoint) ? others : [...others, breakpoint] });
  }

  findHit(npcs: Npc[], watched: Npc | undefined): Hit | undefined {
    const { isForWatchedOnly } = this.store.getState();
    const others = isForWatchedOnly ? [] : npcs.filter((npc) => npc !== watched);
    return watched && this.findAmong([watched, ...others]);
  }
}

function renamedIn(formula: string, from: string, to: string): string {
  // A formula that cannot be read has no names.
  if (!namesIn(formula).includes(from)) return formula;
  return tokenize(formula)
    .filter(({ kind, text }) => kind === 'name' && text === from)
    .reduceRight(
      (text, { start }) => text.slice(0, start) + to + text.slice(start + from.length),
      formula,
    );
}

export const MOMENT_VERBS: Record<NodeMoment, string> = {
  start: 'starts',
  success: 'succeeds',
  failure: 'fails',
  halt: 'is halted',
};

/** Such as "Heal starts". */
export function describeBreakpoint(breakpoint: Breakpoint, { nodes }: Derived): string {
  if (breakpoint.on === 'choice') return 'The choice changes';
  if (breakpoint.on === 'formula') return `${readable(breakpoint.formula)} becomes true`;
  const node = nodes.get(breakpoint.node)?.node;
  return `${node ? nodeTitle(node) : 'A deleted node'} ${MOMENT_VERBS[breakpoint.on]}`;
}
