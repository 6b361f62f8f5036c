/** What the chart, the map and the table look at. None of it is saved with the project. */
import { useMemo } from 'react';
import { omit } from 'remeda';
import { z } from 'zod';
import { useShallow } from 'zustand/react/shallow';
import type { KeyDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { defaultValue, mismatch } from '../../../../runtime/brain/format/values.js';
import {
  chartedDecision,
  settableKeys,
  withImplied,
} from '../../../../runtime/design-time/analysis/axes.js';
import { withNamesSpelled } from '../../../../runtime/design-time/analysis/stand-ins.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import { chartedValues } from '../../../../schemas/format/field.js';
import { holding, refersTo } from '../../../../schemas/format/names.js';
import { renamed } from '../../../../schemas/names/rename.js';
import { shownAmong } from '../../../core/document/view.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { editorStore } from '../../../core/editor/state.js';
import type { LiveState } from '../../../core/run/live.js';

interface TuningSettings {
  /** What the Scores panel charts, where the designer chose it. */
  subject?: 'decision' | 'tree';
  /** The keys on the axes, where the designer chose them. */
  input?: string;
  secondInput?: string;
  /** Values that the designer set, which hold whatever the NPC does. */
  held: Situation;
  /** The NPC as it was when a drag on the chart began, so that the lines hold still under it. */
  frozen?: LiveState;
}

export const tuningStore = editorStore<TuningSettings>(() => ({ held: {} }));

export function hold(editor: Editor, values: Situation): void {
  tuningStore(editor).setState(({ held }) => ({ held: { ...held, ...values } }));
}

/** A saved situation's values, with the starting value for each key that it lacks or gets wrong. */
export function completed(
  values: Situation = {},
  blackboard: Record<string, KeyDefinition>,
): Situation {
  const given = withImplied(withNamesSpelled(values), blackboard);
  return Object.fromEntries(
    Object.entries(blackboard).map(([name, key]) => [name, firstFitting(key, [own(given, name)])]),
  );
}

function firstFitting(key: KeyDefinition, candidates: unknown[]): unknown {
  const fits = (value: unknown): boolean => value !== undefined && !mismatch(key, value);
  return [...candidates, defaultValue(key)].find(fits) ?? defaultValue({ type: key.type });
}

export function showSituation(editor: Editor, name: string): void {
  const { project, view } = editor;
  const values = own(project.situations, name)?.values;
  const decision = view.shownName('decisions');
  // Two decisions may start an axis of one name at different values.
  const shown =
    decision === undefined ? {} : chartedDecision(project, decision, view.variant).blackboard;
  const held = {
    ...withNamesSpelled(values),
    ...completed(values, { ...settableKeys(project), ...shown }),
  };
  tuningStore(editor).setState({ held });
}

const chartedKey = holding('chartedKey', z.string());
const NAMES = z.object({
  decision: refersTo('decisions'),
  input: chartedKey,
  secondInput: chartedKey,
  held: chartedValues,
});

export function followSituation(editor: Editor): void {
  editor.document.onRename((rename, before) => {
    const { input, secondInput, held } = tuningStore(editor).getState();
    // The shown decision says whose parameter a name is.
    const decision = shownAmong(before, 'decisions', editor.view.state.shown.decisions);
    const names = renamed({ decision, input, secondInput, held }, NAMES, before, rename);
    tuningStore(editor).setState(omit(names, ['decision']));
  });
  editor.view.onSelect(({ selection }) => {
    if (selection.kind === 'named' && selection.section === 'situations')
      showSituation(editor, selection.name);
  });
}

/** The watched NPC's value of a key, or of one of a decision's own axes. */
export function liveValue(
  { blackboard, readings }: LiveState,
  decision: string,
  name: string,
): unknown {
  return own(own(readings, decision), name) ?? own(blackboard, name);
}

/** Values for which the tree asks the decision. */
export interface Opening {
  values: Situation | undefined;
  /** The keys on the way to it, if the watched NPC never takes that way. */
  ignored: string[];
}

/**
 * A held value comes first; then the NPC's own, once the scene has run; then the opening's; then
 * the key's default.
 */
export function useSituation(
  decision: string,
  keys: Record<string, KeyDefinition>,
  names: string[],
  terms?: Situation,
  opening?: Opening,
): Situation {
  const held = useEditorStore(tuningStore, (state) => state.held);
  const frozen = useEditorStore(tuningStore, (state) => state.frozen);
  const values = useLive(
    useShallow((live) => {
      const npc = frozen ?? live;
      return names.map((name) =>
        firstFitting(keys[name]!, [
          own(held, name),
          npc.tick > 0 && !opening?.ignored.includes(name)
            ? (own(terms, name) ?? liveValue(npc, decision, name))
            : undefined,
          own(opening?.values, name),
        ]),
      );
    }),
  );
  return useMemo(
    () => Object.fromEntries(names.map((name, index) => [name, values[index]])),
    [names, values],
  );
}
