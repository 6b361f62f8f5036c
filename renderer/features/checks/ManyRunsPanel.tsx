import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { FIRST_SEED, SEED_COUNT } from '../../../schemas/format/checks.js';
import { useEditor, useEditorStore, useShownName } from '../../core/editor/hooks.js';
import { EmptyState } from '../../ui/EmptyState.js';
import { NumberInput } from '../../ui/NumberInput.js';
import { batchStore, MOST_SECONDS } from './batch/batch.js';
import { Compare } from './batch/Compare.js';
import { workStore } from './batch/workers.js';
import { Sweep } from './sweep/Sweep.js';
import './batch/batch.css';

const MODES = { compare: 'Compare', sweep: 'Sweep' };

const SETTINGS = {
  seedCount: { label: 'Seeds', rule: SEED_COUNT },
  firstSeed: { label: 'From seed', rule: FIRST_SEED },
  seconds: {
    label: 'Seconds',
    rule: {
      expected: `from 1 to ${MOST_SECONDS}`,
      accepts: (n: number) => n >= 1 && n <= MOST_SECONDS,
    },
  },
};

export function ManyRunsPanel(): ReactElement {
  const editor = useEditor();
  const scene = useShownName('scenes');
  const state = useEditorStore(batchStore);
  const error = useEditorStore(workStore, (work) => work.error);
  if (scene === undefined)
    return (
      <EmptyState
        icon={Dices}
        text="Play a scene over many seeds, to compare the variants or to balance a number. Add a scene first."
      />
    );
  return (
    <div className="batch">
      <div className="batch-settings">
        <div className="toggles" role="group" aria-label="What to play">
          {(Object.keys(MODES) as (keyof typeof MODES)[]).map((mode) => (
            <button
              key={mode}
              aria-pressed={mode === state.mode}
              onClick={() => batchStore(editor).setState({ mode })}
            >
              {MODES[mode]}
            </button>
          ))}
        </div>
        {(Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).map((name) => (
          <label key={name}>
            {SETTINGS[name].label}
            <NumberInput
              {...SETTINGS[name]}
              isUnstored
              value={state[name]}
              isRequired
              onChange={(value) => batchStore(editor).setState({ [name]: value })}
            />
          </label>
        ))}
      </div>
      {error && <p className="field-error">The runs stopped: {error}</p>}
      {state.mode === 'sweep' ? <Sweep scene={scene} /> : <Compare scene={scene} />}
    </div>
  );
}
