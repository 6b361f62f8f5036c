/** The designer's breakpoints. They last for as long as the project is open, and stay out of its file. */
import { create } from 'zustand';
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
import { useDocument } from '../document/document.js';
import { onRename } from '../document/view.js';
import { nodeTitle, readable } from '../wording/nodes.js';

export const useBreakpoints = create(() => ({
  breakpoints: [] as Breakpoint[],
  isForWatchedOnly: false,
}));

let findAmong = watchBreakpoints([]);
useBreakpoints.subscribe(({ breakpoints }) => (findAmong = watchBreakpoints(breakpoints)));
useDocument.subscribe(({ opening }, before) => {
  if (opening !== before.opening) useBreakpoints.setState({ breakpoints: [] });
});

onRename('blackboard', (from, to) =>
  useBreakpoints.setState(({ breakpoints }) => ({
    breakpoints: breakpoints.map((each) =>
      each.on === 'formula' ? { ...each, formula: renamedIn(each.formula, from, to) } : each,
    ),
  })),
);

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

export function findHit(npcs: Npc[], watched: Npc | undefined): Hit | undefined {
  const others = useBreakpoints.getState().isForWatchedOnly
    ? []
    : npcs.filter((npc) => npc !== watched);
  return watched && findAmong([watched, ...others]);
}

export function hasBreakpoint(wanted: Breakpoint): boolean {
  return useBreakpoints.getState().breakpoints.some((each) => shallow(each, wanted));
}

export function toggleBreakpoint(breakpoint: Breakpoint): void {
  const others = useBreakpoints.getState().breakpoints.filter((each) => !shallow(each, breakpoint));
  useBreakpoints.setState({
    breakpoints: hasBreakpoint(breakpoint) ? others : [...others, breakpoint],
  });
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
