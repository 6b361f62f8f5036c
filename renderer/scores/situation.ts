/** The values that the chart assumes for the keys that are not on its axis. */
import { useMemo } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Situation } from '../../runtime/analysis/sweep.js';
import { own } from '../../runtime/brain/json.js';
import type { Program } from '../../runtime/brain/program.js';
import { defaultValue, mismatch } from '../../runtime/brain/values.js';
import { useDocument } from '../document/store.js';
import { useLive } from '../sandbox/live.js';

interface ChartSettings {
  /** The key on the axis, where the designer chose one. */
  input: string | undefined;
  /** Values that the designer set, which hold whatever the NPC does. */
  pinned: Situation;
}

export const useChartSettings = create<ChartSettings>(() => ({ input: undefined, pinned: {} }));

useDocument.subscribe(({ opening }, before) => {
  if (opening !== before.opening) useChartSettings.setState(useChartSettings.getInitialState());
});

export function pin(name: string, value: unknown): void {
  useChartSettings.setState(({ pinned }) => ({ pinned: { ...pinned, [name]: value } }));
}

/** A pinned value comes first; then the NPC's own, once the scene has run; then the key's default. */
export function useSituation(program: Program, names: string[]): Situation {
  const pinned = useChartSettings((state) => state.pinned);
  const values = useLive(
    useShallow(({ tick, blackboard }) =>
      names.map((name) => {
        const { definition } = program.declared.keys.get(name)!;
        const candidates = [own(pinned, name), tick > 0 ? own(blackboard, name) : undefined];
        return (
          candidates.find((value) => value !== undefined && !mismatch(definition, value)) ??
          defaultValue(definition)
        );
      }),
    ),
  );
  return useMemo(
    () => Object.fromEntries(names.map((name, index) => [name, values[index]])),
    [names, values],
  );
}
