import { FileInput, Keyboard, Map as MapIcon, Radio, Swords } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { PLAYER_ID, type Gait } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import { declare } from '../../../core/declarations/declare.js';
import { useDerived, useEditor, useEditorStore, useShownName } from '../../../core/editor/hooks.js';
import { usePanelTitle } from '../../../core/editor/panel-subject.js';
import { useLive, usePlayback, useRunFlags } from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import type { LiveBody } from '../../../core/run/live.js';
import { listenForThrows, STRIKE_KEY } from '../../../core/run/steering.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { Select } from '../../../ui/Select.js';
import { SceneCanvas } from '../scene/SceneCanvas.js';
import { SceneToolbar } from '../scene/SceneToolbar.js';
import { focusScene, pickTool, sceneToolStore } from '../scene/tool-state.js';
import './sandbox.css';

function HealthSlider({
  name,
  body,
  onChange,
}: {
  name: string;
  body: LiveBody;
  onChange: (health: number) => void;
}): ReactElement {
  return (
    <label className="health">
      <span title={`${name}'s health`}>{name}</span>
      <input
        type="range"
        aria-label={`${name}'s health`}
        max={body.maxHealth}
        step={body.maxHealth / 100}
        value={body.health}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <b>{Math.round(body.health)}</b>
    </label>
  );
}

function Readout(): ReactElement {
  const editor = useEditor();
  const { npc, player, problem } = useLive((live) => live);
  return (
    <>
      <p className="scene-status">
        <b aria-label="Doing" role="group">
          {npc?.doing}
        </b>
        <span title={problem}>
          {problem ?? (player?.isAtGoal ? 'The player is at its goal' : npc?.sight)}
        </span>
      </p>
      <div className="scene-healths">
        {npc && npc.id !== PLAYER_ID && (
          <HealthSlider
            name={humanize(npc.id)}
            body={npc}
            onChange={(health) =>
              editor.playback.intervene({ change: 'setHealth', who: npc.id, health })
            }
          />
        )}
        {player && (
          <HealthSlider
            name="Player"
            body={player}
            onChange={(health) =>
              editor.playback.intervene({ change: 'setHealth', who: PLAYER_ID, health })
            }
          />
        )}
      </div>
    </>
  );
}

const GAIT_TITLES: Record<Gait, string> = { sneak: 'Sneak', walk: 'Walk', run: 'Run' };

function PlayerControls(): ReactElement {
  const editor = useEditor();
  const isPlaying = usePlayback((state) => state.isPlaying);
  const isThrowing = useEditorStore(sceneToolStore, ({ tool }) => tool === 'throw');
  const { gait } = useStore(editor.playback.steering.store);
  const isDown = useLive(({ player }) => player?.health === 0);
  useEffect(() => listenForThrows(() => editor.playback.throwNoise()), [editor]);
  return (
    <div className="scene-help">
      <span title="Steer the player with W, A, S and D, or drag it. In side view, W jumps.">
        <Keyboard size={13} />
        <span className="steer-words">Steer the player with</span> WASD
      </span>
      <span title="Sneaking is silent, and running is loud. Or hold C to sneak and Shift to run.">
        <Select
          label="Gait"
          value={gait}
          choices={GAIT_TITLES}
          onChange={(next) => {
            editor.playback.steering.store.setState({ gait: next as Gait });
            focusScene();
          }}
        />
      </span>
      <button
        className="button"
        aria-pressed={isThrowing}
        title="Then click where the noise lands (T)"
        onClick={() => pickTool(editor, isThrowing ? 'select' : 'throw')}
      >
        <Radio size={13} /> Throw
      </button>
      <button
        className="button"
        disabled={!isPlaying || isDown}
        title="Strikes an NPC in the player's reach (Space, with the scene in focus)"
        onClick={() => editor.playback.steering.tap(STRIKE_KEY)}
      >
        <Swords size={13} /> Strike
      </button>
    </div>
  );
}

export function SandboxPanel(): ReactElement {
  const editor = useEditor();
  const scene = useShownName('scenes');
  const errors = useDerived().problems.filter(
    ({ severity, path }) => severity === 'error' && path[0] !== 'conflicts',
  );
  const isBrainBroken = errors.some(
    ({ path }) => !['scenes', 'bindings', 'situations'].includes(String(path[0])),
  );
  const hasPlayer = useLive(({ player }) => player !== undefined);

  const isInGame = useRunFlags((flags) => flags.isInGame);
  usePanelTitle('sandbox', scene && humanize(scene));
  if (isInGame)
    return (
      <EmptyState
        icon={Radio}
        text="The tree, the chart and the timeline are showing an NPC of your game."
      >
        <button className="button" onClick={() => editor.playback.backToSandbox()}>
          Back to the sandbox
        </button>
      </EmptyState>
    );
  if (scene === undefined) {
    return (
      <EmptyState
        icon={MapIcon}
        text="Watch the NPC act in a scene, with a player for it to notice."
      >
        <button className="button primary" onClick={() => void declare(editor, 'scenes')}>
          Add a scene
        </button>
        <CommandButton
          id="level.import"
          icon={FileInput}
          text="Import a level…"
          className="button"
        />
      </EmptyState>
    );
  }
  return (
    <>
      <div className="scene-header">
        <SceneToolbar />
        {errors.length > 0 && (
          <p className="scene-warning">
            {isBrainBroken
              ? 'Parts with errors fail or score 0.'
              : 'Settings with errors are passed over.'}
          </p>
        )}
      </div>
      <SceneCanvas />
      <div className="scene-footer">
        <Readout />
        {hasPlayer && <PlayerControls />}
      </div>
    </>
  );
}
