import type { ReactElement } from 'react';
import { entries } from 'remeda';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import {
  PLAYER_ID,
  type PlayerDefinition,
  type ReadyPlayer,
  type SceneDefinition,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import { Floor } from '../../../../runtime/design-time/sandbox/ground/floor.js';
import { Terrain } from '../../../../runtime/design-time/sandbox/ground/terrain.js';
import { subtract, scale, type Vector2 } from '../../../../runtime/senses/vector.js';
import {
  PLAYER_FIELDS,
  READY_PLAYERS,
  SCRIPT_STEP_FIELDS,
} from '../../../../schemas/format/cast.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { tidyPoint } from '../../../core/document/pieces.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { Item, More, ProblemsAt, Row } from '../../../core/forms/Layout.js';
import { AddButton } from '../../../ui/Buttons.js';
import { Select } from '../../../ui/Select.js';
import { Camera } from '../drawing/camera.js';
import { pickTool } from '../scene/tool-state.js';
import { TimeRows } from './TimeRows.js';

interface PlayerProps {
  scene: string;
  player: PlayerDefinition;
  path: Path;
}

/** Sets a tree's name apart from a ready player's. */
const TREE = 'tree:';
const LEAST_WAY = 4;

/** Across the scene from where the player starts. */
function firstGoal(scene: SceneDefinition, { position }: PlayerDefinition): Vector2 {
  const { centre } = Camera.fitting(scene, { width: 1, height: 1 });
  const [x, y] = subtract(scale(centre, 2), position);
  const isNear = Math.hypot(x - position[0], y - position[1]) < LEAST_WAY;
  const across: Vector2 = [isNear ? x + LEAST_WAY : x, scene.view === 'side' ? position[1] : y];
  return tidyPoint(new Floor(new Terrain(scene), 0.5).placeNear(across));
}

function PlayedBy({ scene, player, path }: PlayerProps): ReactElement {
  const editor = useEditor();
  const trees = Object.keys(useValue<object>(['trees']) ?? {});
  const definition = useValue<SceneDefinition>(['scenes', scene])!;
  function choose(choice: string | undefined): void {
    const tree = choice?.startsWith(TREE) ? choice.slice(TREE.length) : undefined;
    const plays = tree === undefined ? (choice as ReadyPlayer | undefined) : undefined;
    editor.document.edit((draft) => {
      setAt(draft, [...path, 'tree'], tree);
      setAt(draft, [...path, 'plays'], plays);
      if (plays === 'sneaks' && !player.goal)
        setAt(draft, [...path, 'goal'], firstGoal(definition, player));
    });
    if (tree !== undefined) editor.view.watch(scene, PLAYER_ID);
  }
  return (
    <>
      <Row
        label="Plays"
        help="A tree plays it once its scripted moves have ended, until you steer. Many runs then need no steering."
      >
        <Select
          label="Plays"
          none="By hand"
          value={player.tree === undefined ? player.plays : TREE + player.tree}
          choices={{
            ...READY_PLAYERS,
            ...Object.fromEntries(trees.map((name) => [TREE + name, `The tree ${name}`])),
          }}
          onChange={choose}
        />
      </Row>
      <ProblemsAt path={[...path, 'tree']} />
      <ProblemsAt path={[...path, 'plays']} />
      {(player.tree ?? player.plays) !== undefined && !!player.script?.length && (
        <p className="muted">
          Its scripted moves come first.{' '}
          <button
            className="link-button"
            onClick={() => editor.document.write([...path, 'script'], undefined)}
          >
            Remove them
          </button>
        </p>
      )}
      {player.goal ? (
        <FieldRows fields={PLAYER_FIELDS} path={path} only={['goal']} />
      ) : (
        <AddButton
          onClick={() => editor.document.write([...path, 'goal'], firstGoal(definition, player))}
        >
          Give it a goal
        </AddButton>
      )}
    </>
  );
}

export function PlayerForm({ scene, player, path }: PlayerProps): ReactElement {
  const editor = useEditor();
  const { script = [], position, tree, plays } = player;
  const isSideView = useValue<SceneDefinition>(['scenes', scene])!.view === 'side';
  const scriptPath = [...path, 'script'];
  const hidden = {
    tree: true,
    plays: true,
    goal: true,
    height: !isSideView,
    jumpHeight: !isSideView,
    sightRange: tree === undefined && !plays,
    autoStrike: tree === undefined && plays === 'fights',
  };
  return (
    <>
      <PlayedBy {...{ scene, player, path }} />
      <FieldRows
        fields={PLAYER_FIELDS}
        path={path}
        except={entries(hidden).flatMap(([name, isHidden]) => (isHidden ? name : []))}
      />
      <More title="Scripted moves">
        {script.map((_, index) => (
          <Item
            key={index}
            title={`Move ${index + 1}`}
            onRemove={() => editor.document.write([...scriptPath, index], undefined)}
          >
            <FieldRows
              fields={SCRIPT_STEP_FIELDS}
              path={[...scriptPath, index]}
              except={['tick', 'seconds']}
            />
            <TimeRows fields={SCRIPT_STEP_FIELDS} path={[...scriptPath, index]} />
          </Item>
        ))}
        <AddButton
          onClick={() =>
            editor.document.append(scriptPath, {
              position: script.at(-1)?.position ?? position,
              gait: 'walk',
            })
          }
        >
          Add move
        </AddButton>
        <AddButton onClick={() => pickTool(editor, 'route')}>Draw a new path</AddButton>
      </More>
    </>
  );
}
