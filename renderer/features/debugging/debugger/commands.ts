import { hasRun, type Command } from '../../../core/editor/command.js';
import { selectedNode } from '../../../core/navigation/selected-node.js';
import { hasBreakpoint, toggleBreakpoint } from '../../../core/run/breakpoints.js';
import { useRunFlags } from '../../../core/run/live.js';
import { restartAfresh, showEarlierRun } from '../../../core/run/playback.js';
import { showPanel } from '../../../shell/dock.js';
import {
  goToChange,
  nextNode,
  previousNode,
  replayWithEdits,
  resumeHere,
  stepBack,
} from '../travel/travel.js';
import { TINTS, useTint } from './coverage.js';

const flags = useRunFlags.getState;
const canRepeat = (): boolean => flags().hasTicks && flags().isWhole;

const TRAVEL: Command[] = [
  {
    id: 'debug.back',
    title: 'Step back one tick',
    shortcuts: ['Mod+,'],
    isAvailable: () => flags().hasEarlier,
    run: stepBack,
  },
  {
    id: 'debug.previousChange',
    title: 'Previous change of mind',
    shortcuts: ['Shift+F8'],
    isAvailable: () => flags().hasEarlier,
    run: () => goToChange(-1),
  },
  {
    id: 'debug.nextChange',
    title: 'Next change of mind',
    shortcuts: ['F8'],
    isAvailable: () => flags().isInPast,
    run: () => goToChange(1),
  },
  {
    id: 'debug.previousNode',
    title: 'Step back one node',
    shortcuts: ['Shift+F7'],
    isAvailable: () => flags().hasEarlier,
    run: previousNode,
  },
  {
    id: 'debug.nextNode',
    title: 'Step one node',
    shortcuts: ['F7'],
    isAvailable: hasRun,
    run: nextNode,
  },
];

const REPLAY: Command[] = [
  {
    id: 'debug.resume',
    title: 'Resume from here, dropping the later ticks',
    isAvailable: () => flags().isInPast,
    run: resumeHere,
  },
  {
    id: 'debug.earlierRun',
    title: 'Bring back the run before this one',
    isAvailable: () => flags().hasEarlierRun,
    run: showEarlierRun,
  },
  {
    id: 'debug.restartAfresh',
    title: "Restart with the scene's own seed, and nothing held or forced",
    isAvailable: () => flags().hasCarryOver,
    run: restartAfresh,
  },
  {
    id: 'debug.replay',
    title: 'Replay the run with my edits',
    isAvailable: () => canRepeat() && flags().isOutdated,
    run: replayWithEdits,
  },
];

function onNode(run: (node: string) => void): Pick<Command, 'isAvailable' | 'run'> {
  return {
    isAvailable: () => hasRun() && selectedNode() !== undefined,
    run: () => run(selectedNode()!.id),
  };
}

export const NODE_DEBUG_COMMANDS: Command[] = [
  { id: 'debug.whyNot', title: 'Why not this?', ...onNode(() => showPanel('why')) },
  {
    id: 'debug.break',
    title: 'Break when it starts',
    shortcuts: ['F9'],
    isChecked: () => hasBreakpoint({ on: 'start', node: selectedNode()?.id ?? '' }),
    ...onNode((node) => toggleBreakpoint({ on: 'start', node })),
  },
];

const COVERAGE: Command[] = (['visits', 'seconds'] as const).map((measure) => ({
  id: `debug.coverage.${measure}`,
  title: `Tint the tree by ${TINTS[measure].toLowerCase()}`,
  isAvailable: hasRun,
  isChecked: () => useTint.getState().measure === measure,
  run: () =>
    useTint.setState((tint) => ({ measure: tint.measure === measure ? undefined : measure })),
}));

export const DEBUG_COMMANDS: Command[][] = [TRAVEL, REPLAY, NODE_DEBUG_COMMANDS, COVERAGE];
