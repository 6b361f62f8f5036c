/** The forms for those who stand in a scene. */
import type { ReactElement } from 'react';
import type { Path } from '../../runtime/brain/problems.js';
import {
  SIGHT_DEFAULTS,
  type NpcDefinition,
  type PlayerDefinition,
} from '../../runtime/sandbox/scene.js';
import {
  NPC_FIELDS,
  PLAYER_FIELDS,
  SCRIPT_STEP_FIELDS,
  SIGHT_FIELDS,
} from '../../schemas/format/scenes.js';
import { followNpcRename } from '../document/view.js';
import { AddButton } from '../ui/Buttons.js';
import { append, useValue, write } from './binding.js';
import { FieldRows } from './FieldRows.js';
import { KeyValueRows } from './KeyValueRows.js';
import { DeleteButton, Item, More, ProblemsAt, Section } from './Layout.js';
import { NameRow } from './NameRow.js';
import { PlaceList } from './PlaceList.js';

export function NpcInspector({ scene, index }: { scene: string; index: number }): ReactElement {
  const path = ['scenes', scene, 'npcs', index];
  const npcs = useValue<NpcDefinition[]>(path.slice(0, -1))!;
  const { id, sight } = npcs[index]!;
  const fov = {
    ...SIGHT_FIELDS.fov,
    label: `Field of view (±${(sight?.fov ?? SIGHT_DEFAULTS.fov) / 2}°)`,
  };
  function rename(to: string): void {
    write([...path, 'id'], to);
    followNpcRename(id, to);
  }
  return (
    <>
      <Section title="NPC">
        <NameRow name={id} names={npcs.map((npc) => npc.id)} onRename={rename} />
        <ProblemsAt path={[...path, 'id']} />
        <FieldRows fields={NPC_FIELDS} path={path} />
        <FieldRows fields={{ ...SIGHT_FIELDS, fov }} path={[...path, 'sight']} />
        <KeyValueRows
          help={NPC_FIELDS.values.help}
          addLabel="Start a key differently"
          path={[...path, 'values']}
        />
        <More title="Patrol route">
          <PlaceList noun="Point" help={NPC_FIELDS.route.help} path={[...path, 'route']} />
        </More>
      </Section>
      <DeleteButton onClick={() => write(path, undefined)}>Delete NPC</DeleteButton>
    </>
  );
}

export function PlayerInspector({ path }: { path: Path }): ReactElement {
  const { script = [], position } = useValue<PlayerDefinition>(path)!;
  const scriptPath = [...path, 'script'];
  return (
    <>
      <Section title="Player" help="Dragging the player moves it for this run only.">
        <FieldRows fields={PLAYER_FIELDS} path={path} />
        <More title="Scripted moves">
          {script.map((_, index) => (
            <Item
              key={index}
              title={`Move ${index + 1}`}
              onRemove={() => write([...scriptPath, index], undefined)}
            >
              <FieldRows fields={SCRIPT_STEP_FIELDS} path={[...scriptPath, index]} />
            </Item>
          ))}
          <AddButton
            onClick={() => append(scriptPath, { tick: (script.at(-1)?.tick ?? 0) + 30, position })}
          >
            Add move
          </AddButton>
        </More>
      </Section>
      <DeleteButton onClick={() => write(path, undefined)}>Delete player</DeleteButton>
    </>
  );
}
