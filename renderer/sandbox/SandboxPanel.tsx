import { Map as MapIcon, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDerived } from '../document/derived.js';
import { humanize } from '../document/names.js';
import { useShownName } from '../document/view.js';
import { declare } from '../project/declare.js';
import { usePanelTitle } from '../shell/dock.js';
import { EmptyState } from '../ui/EmptyState.js';
import { useLive, type LiveBody } from './live.js';
import { intervene, usePlayback, watchedNpc } from './playback.js';
import { SceneCanvas } from './SceneCanvas.js';
import { STRIKE_KEY, tap } from './steering.js';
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
        <span>{problem ?? npc?.sight}</span>
      </p>
      <div className="scene-healths">
        {npc && (
          <HealthSlider
            name={humanize(npc.id)}
            body={npc}
            onChange={(health) => intervene(() => watchedNpc()?.setHealth(health))}
          />
        )}
        {player && (
          <HealthSlider
            name="Player"
            body={player}
            onChange={(health) => intervene((world) => world.player?.setHealth(health))}
          />
        )}
      </div>
    </>
  );
}

export function SandboxPanel(): ReactElement {
  const scene = useShownName('scenes');
  const hasErrors = useDerived().problems.some(({ severity }) => severity === 'error');
  const hasPlayer = useLive(({ player }) => player !== undefined);
  const isPlaying = usePlayback((state) => state.isPlaying);
  usePanelTitle('sandbox', scene && humanize(scene));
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
      <SceneCanvas />
      {hasErrors && <p className="scene-warning">Parts with errors fail or score 0.</p>}
      <div className="scene-footer">
        <Readout />
        {hasPlayer && (
          <p className="scene-help">
            <span>Drag the player, or use WASD.</span>
            <button
              className="button"
              disabled={!isPlaying}
              title="Strikes an NPC in the player's reach (Space, with the scene in focus)"
              onClick={() => tap(STRIKE_KEY)}
            >
              <Swords size={13} /> Strike
            </button>
          </p>
        )}
      </div>
    </>
  );
}
