/** The designer's breakpoints. They stay out of the project's file. */
import { z } from 'zod';
import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Breakpoint, NodeMoment } from '../../../runtime/design-time/recording/breakpoints.js';
import { holding, refersTo } from '../../../schemas/format/names.js';
import type { Derived } from '../document/derived.js';
import type { ProjectDocument } from '../document/document.js';
import type { BreakpointState } from '../session/messages.js';
import { readable } from '../wording/formulas.js';
import { nodeTitle } from '../wording/nodes.js';

export const BREAKPOINT_NAMES = z.object({
  breakpoints: z.array(
    z.object({ node: refersTo('nodes'), formula: holding('formula', z.string()) }),
  ),
});

export class Breakpoints {
  readonly store = createStore<BreakpointState>(() => ({
    breakpoints: [],
    isForWatchedOnly: false,
  }));

  constructor(document: ProjectDocument) {
    document.keepNamesIn(this.store, BREAKPOINT_NAMES);
  }

  has(wanted: Breakpoint): boolean {
    return this.store.getState().breakpoints.some((each) => shallow(each, wanted));
  }

  toggle(breakpoint: Breakpoint): void {
    const others = this.store.getState().breakpoints.filter((each) => !shallow(each, breakpoint));
    this.store.setState({ breakpoints: this.has(breakpoint) ? others : [...others, breakpoint] });
  }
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
