import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { playAlike } from '../../../../runtime/design-time/recording/compare.js';
import { RECORDER_LIMITS } from '../../../../runtime/design-time/recording/recorder.js';
import { SCENE_DEFAULTS } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { FIRST_SEED, SEED_COUNT } from '../../../../schemas/format/checks.js';
import { useEditor, useEditorStore, useProject, useShownName } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { Select } from '../../../ui/Select.js';
import { batchStore, runBatch, variantTitle } from './batch.js';
import type { Finished } from './finished.js';
import { Results } from './Results.js';
import { workStore } from './workers.js';
import './batch.css';

const SETTINGS = {
  seedCount: { label: 'Seeds', rule: SEED_COUNT },
  firstSeed: { label: 'From seed', rule: FIRST_SEED },
  seconds: {
    label: 'Seconds',
    rule: { expected: 'from 1 to 600', accepts: (n: number) => n >= 1 && n <= 600 },
  },
};

function Settings({ scene }: { scene: string }): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const state = useEditorStore(batchStore);
  const { firstSeed, seedCount, seconds, leftOut } = state;
  const { progress } = useEditorStore(workStore);
  const all = [null, ...Object.keys(project.variants ?? {})];
  const variants = all.length > 1 ? all.filter((variant) => !leftOut.includes(variant)) : all;
  const ticks = Math.min(
    Math.ceil(seconds * (own(project.scenes, scene)?.tickRate ?? SCENE_DEFAULTS.tickRate) - 1e-6),
    RECORDER_LIMITS.ticks,
  );
  return (
    <div className="batch-settings">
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
      {all.length > 1 && (
        <div className="toggles" role="group" aria-label="Variants to compare">
          {all.map((variant) => (
            <button
              key={variant ?? ''}
              aria-pressed={variants.includes(variant)}
              onClick={() =>
                batchStore(editor).setState({
                  leftOut: variants.includes(variant)
                    ? [...leftOut, variant]
                    : leftOut.filter((each) => each !== variant),
                })
              }
            >
              {variantTitle(variant)}
            </button>
          ))}
        </div>
      )}
      {progress ? (
        <>
          <button className="button" onClick={progress.cancel}>
            Cancel
          </button>
          <progress aria-label="Runs played" value={progress.done} max={progress.total} />
          {progress.done} of {progress.total}
        </>
      ) : (
        <button
          className="button primary"
          disabled={variants.length === 0}
          onClick={() =>
            void runBatch(editor, project, {
              scene,
              ticks,
              variants,
              seeds: [firstSeed, firstSeed + seedCount - 1],
            })
          }
        >
          Play {humanize(scene)} {seedCount * variants.length} times
        </button>
      )}
    </div>
  );
}

function Summary({ finished }: { finished: Finished }): ReactElement {
  const { project, batch, results } = finished;
  const ids = Object.keys(results[0]!.npcs);
  const watched = useLive(({ npc }) => npc?.id);
  const [chosen, choose] = useState<string>();
  const npc = [chosen, watched].find((id) => id !== undefined && ids.includes(id)) ?? ids[0];
  const isOld = !playAlike(project, useProject(), batch.scene, batch.variants);
  const isLuckless =
    results.length > batch.variants.length &&
    new Set(results.map(({ variant, npcs }) => JSON.stringify([variant, npcs]))).size ===
      batch.variants.length;
  if (npc === undefined) return <p className="muted">The scene has no NPC to measure.</p>;
  return (
    <>
      <div className="batch-settings">
        {ids.length > 1 && (
          <Select
            label="NPC"
            value={npc}
            choices={Object.fromEntries(ids.map((id) => [id, humanize(id)]))}
            onChange={choose}
          />
        )}
        {results.length} runs of {humanize(batch.scene)}. The median is in bold, and a dot opens its
        run.
      </div>
      {isOld && <p className="hint">You have edited the project since these were played.</p>}
      {isLuckless && (
        <p className="hint">
          Every seed gave the same numbers. Give the scene a Scatter, or the tree something left to
          chance.
        </p>
      )}
      <Results finished={finished} npc={npc} />
    </>
  );
}

export function BatchPanel(): ReactElement {
  const scene = useShownName('scenes');
  const finished = useEditorStore(batchStore, (state) => state.finished);
  const error = useEditorStore(workStore, (state) => state.error);
  if (scene === undefined)
    return (
      <EmptyState
        icon={Dices}
        text="Play a scene over many seeds, and compare the variants. Add a scene first."
      />
    );
  return (
    <div className="batch">
      <Settings scene={scene} />
      {error && <p className="field-error">The runs stopped: {error}</p>}
      {finished ? (
        <Summary finished={finished} />
      ) : (
        <p className="muted">
          Plays the scene once for each seed and variant, without your steering. It charts the time
          in each action, switches a second, time to notice and survival.
        </p>
      )}
    </div>
  );
}
