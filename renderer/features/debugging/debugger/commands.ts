import { hasRun, type Command } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import { selectedNode } from '../../../core/navigation/selected-node.js';
import {
  goToChange,
  nextNode,
  previousNode,
  replayWithEdits,
  resumeHere,
  stepBack,
} from '../travel/travel.js';
import { TINTS, tintStore } from './coverage.js';

const canRepeat = (editor: Editor): boolean =>
  editor.playback.flags.getState().hasTicks && editor.playback.flags.getState().isWhole;

const TRAVEL: Command[] = [
  {
    id: 'debug.back',
    title: 'Step back one tick',
    shortcuts: ['Mod+,'],
    isAvailable: (editor) => editor.playback.flags.getState().hasEarlier,
    run: stepBack,
  },
  {
    id: 'debug.previousChange',
    title: 'Previous change of mind',
    shortcuts: ['Shift+F8'],
    isAvailable: (editor) => editor.playback.flags.getState().hasEarlier,
    run: (editor) => goToChange(editor, -1),
  },
  {
    id: 'debug.nextChange',
    title: 'Next change of mind',
    shortcuts: ['F8'],
    isAvailable: (editor) => editor.playback.flags.getState().isInPast,
    run: (editor) => goToChange(editor, 1),
  },
  {
    id: 'debug.previousNode',
    title: 'Step back one node',
    shortcuts: ['Shift+F7'],
    isAvailable: (editor) => editor.playback.flags.getState().hasEarlier,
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
    isAvailable: (editor) => editor.playback.flags.getState().isInPast,
    run: resumeHere,
  },
  {
    id: 'debug.earlierRun',
    title: 'Bring back the run before this one',
    isAvailable: (editor) => editor.playback.flags.getState().hasEarlierRun,
    run: (editor) => editor.playback.showEarlierRun(),
  },
  {
    id: 'debug.restartAfresh',
    title: "Restart with the scene's own seed, and nothing held or forced",
    isAvailable: (editor) => editor.playback.flags.getState().hasCarryOver,
    run: (editor) => editor.playback.restartAfresh(),
  },
  {
    id: 'debug.replay',
    title: 'Replay the run with my edits',
    isAvailable: (editor) => canRepeat(editor) && editor.playback.flags.getState().isOutdated,
    run: replayWithEdits,
  },
];

function onNode(run: (editor: Editor, node: string) => void): Pick<Command, 'isAvailable' | 'run'> {
  return {
    isAvailable: (editor) => hasRun(editor) && selectedNode(editor) !== undefined,
    run: (editor) => run(editor, selectedNode(editor)!.id),
  };
}

export const NODE_DEBUG_COMMANDS: Command[] = [
  { id: 'debug.whyNot', title: 'Why not this?', ...onNode((editor) => editor.panels.show('why')) },
  {
    id: 'debug.break',
    title: 'Break when it starts',
    shortcuts: ['F9'],
    isChecked: (editor) =>
      editor.playback.breakpoints.has({ on: 'start', node: selectedNode(editor)?.id ?? '' }),
    ...onNode((editor, node) => editor.playback.breakpoints.toggle({ on: 'start', node })),
  },
];

const COVERAGE: Command[] = (['visits', 'seconds'] as const).map((measure) => ({
  id: `debug.coverage.${measure}`,
  title: `Tint the tree by ${TINTS[measure].toLowerCase()}`,
  isAvailable: hasRun,
  isChecked: (editor) => tintStore(editor).getState().measure === measure,
  run: (editor) =>
    tintStore(editor).setState((tint) => ({
      measure: tint.measure === measure ? undefined : measure,
    })),
}));

export const DEBUG_COMMANDS: Command[][] = [TRAVEL, REPLAY, NODE_DEBUG_COMMANDS, COVERAGE];
