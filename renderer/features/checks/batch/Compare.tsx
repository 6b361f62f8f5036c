import { Sheet } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { describeCutShort } from '../../../../runtime/design-time/batch/answer-wording.js';
import { playAlike } from '../../../../runtime/design-time/recording/compare.js';
import { runSheet } from '../../../../schemas/files/run-sheet.js';
import { toCsv } from '../../../../schemas/files/spreadsheet.js';
import { useEditor, useEditorStore, useProject } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { exportFile } from '../../../core/files/export-file.js';
import { Select } from '../../../ui/Select.js';
import { batchOf, batchStore, runBatch, variantTitle } from './batch.js';
import type { Finished } from './finished.js';
import { PlayButton } from './PlayButton.js';
import { Results } from './Results.js';

function Settings({ scene }: { scene: string }): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const state = useEditorStore(batchStore);
  const { seedCount, leftOut } = state;
  const all = [null, ...Object.keys(project.variants ?? {})];
  const variants = all.length > 1 ? all.filter((variant) => !leftOut.includes(variant)) : all;
  return (
    <div className="batch-settings">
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
      <PlayButton
        disabled={variants.length === 0}
        onClick={() => void runBatch(editor, project, batchOf(state, project, scene, variants))}
      >
        Play {humanize(scene)} {seedCount * variants.length} times
      </PlayButton>
    </div>
  );
}

function Summary({ finished }: { finished: Finished }): ReactElement {
  const editor = useEditor();
  const { project, batch, results } = finished;
  const ids = useMemo(() => Object.keys(results[0]!.npcs), [results]);
  const watched = useLive(({ npc }) => npc?.id);
  const [chosen, choose] = useState<string>();
  const npc = [chosen, watched].find((id) => id !== undefined && ids.includes(id)) ?? ids[0];
  const isOld = !playAlike(project, useProject(), batch.scene, batch.variants);
  const isLuckless = useMemo(
    () =>
      results.length > batch.variants.length &&
      new Set(results.map((run) => JSON.stringify({ ...run, seed: 0 }))).size ===
        batch.variants.length,
    [results, batch],
  );
  const outcomes = results.map(({ outcome }) => outcome);
  // A scene in which nobody fights is never decided, however long it plays.
  const isContest = outcomes.some(({ decided, player }) => decided || player?.damageDealt);
  const cutShort = isContest && describeCutShort(outcomes, 'the runs');
  const npcPicker = useMemo(
    () =>
      ids.length > 1 ? (
        <Select
          label="NPC"
          value={npc}
          choices={Object.fromEntries(ids.map((id) => [id, humanize(id)]))}
          onChange={choose}
        />
      ) : (
        <b>{humanize(npc ?? '')}</b>
      ),
    [ids, npc],
  );
  return (
    <>
      <div className="batch-settings">
        {results.length} runs of {humanize(batch.scene)}. Medians are bold, and a dot opens its run.
        <button
          className="link-button"
          onClick={() =>
            void exportFile(editor, 'csv', `${batch.scene} runs`, async () =>
              toCsv(runSheet(results)),
            )
          }
        >
          <Sheet size={13} />
          Export CSV
        </button>
      </div>
      {isOld && <p className="hint">You have edited the project since these were played.</p>}
      {cutShort && <p className="hint">{cutShort}</p>}
      {isLuckless && (
        <p className="hint">
          Every seed gave the same numbers. Give the scene a Scatter, or the tree something left to
          chance.
        </p>
      )}
      <Results {...{ finished, npc, npcPicker }} />
    </>
  );
}

export function Compare({ scene }: { scene: string }): ReactElement {
  const finished = useEditorStore(batchStore, (state) => state.finished);
  return (
    <>
      <Settings scene={scene} />
      {finished ? (
        <Summary finished={finished} />
      ) : (
        <p className="muted">
          Plays the scene once for each seed and variant, without your steering. It charts who won,
          how long that took, the damage, and what each NPC did.
        </p>
      )}
    </>
  );
}
