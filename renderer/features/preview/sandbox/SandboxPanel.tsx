import { Map as MapIcon, Radio, Swords } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { PLAYER_ID, type Gait } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { declare } from '../../../core/declarations/declare.js';
import { useDerived } from '../../../core/document/derived.js';
import { useShownName } from '../../../core/document/view.js';
import { humanize } from '../../../core/edits/names.js';
import { useLive, useRunFlags, type LiveBody } from '../../../core/run/live.js';
import { backToSandbox, intervene, throwNoise, usePlayback } from '../../../core/run/playback.js';
import { listenForThrows, STRIKE_KEY, tap, useGait } from '../../../core/run/steering.js';
import { usePanelTitle } from '../../../shell/dock.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { Select } from '../../../ui/Select.js';
import { SceneCanvas } from '../scene/SceneCanvas.js';
import { SceneToolbar } from '../scene/SceneToolbar.js';
import { focusScene, pickTool, useSceneTool } from '../scene/tool-state.js';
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
  const { npc, player, problem } = useLive();
  return (
    <>
      <p className="scene-status">
        <b aria-label="Doing" role="group">
          {npc?.doing}
        </b>
        <span title={problem}>{problem ?? npc?.sight}</span>
      </p>
      <div className="scene-healths">
        {npc && (
          <HealthSlider
            name={humanize(npc.id)}
            body={npc}
            onChange={(health) => intervene({ change: 'setHealth', who: npc.id, health })}
          />
        )}
        {player && (
          <HealthSlider
            name="Player"
            body={player}
            onChange={(health) => intervene({ change: 'setHealth', who: PLAYER_ID, health })}
          />
        )}
      </div>
    </>
  );
}

const GAIT_TITLES: Record<Gait, string> = { sneak: 'Sneak', walk: 'Walk', run: 'Run' };

function PlayerControls(): ReactElement {
  const isPlaying = usePlayback((state) => state.isPlaying);
  const isThrowing = useSceneTool(({ tool }) => tool === 'throw');
  const { gait } = useGait();
  const isDown = useLive(({ player }) => player?.health === 0);
  useEffect(() => listenForThrows(throwNoise), []);
  return (
    <div className="scene-help">
      <span title="Steer the player with W, A, S and D, or drag it. In side view, W jumps.">
        WASD
      </span>
      <span title="Sneaking is silent, and running is loud. Or hold C to sneak and Shift to run.">
        <Select
          label="Gait"
          value={gait}
          choices={GAIT_TITLES}
          onChange={(next) => {
            useGait.setState({ gait: next as Gait });
            focusScene();
          }}
        />
      </span>
      <button
        className="button"
        aria-pressed={isThrowing}
        title="Then click where the noise lands (T)"
        onClick={() => pickTool(isThrowing ? 'select' : 'throw')}
      >
        <Radio size={13} /> Throw
      </button>
      <button
        className="button"
        disabled={!isPlaying || isDown}
        title="Strikes an NPC in the player's reach (Space, with the scene in focus)"
        onClick={() => tap(STRIKE_KEY)}
      >
        <Swords size={13} /> Strike
      </button>
    </div>
  );
}

export function SandboxPanel(): ReactElement {
  const scene = useShownName('scenes');
  const errors = useDerived().problems.filter(({ severity }) => severity === 'error');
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
        <button className="button" onClick={backToSandbox}>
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
        <button className="button primary" onClick={() => void declare('scenes')}>
          Add a scene
        </button>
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
