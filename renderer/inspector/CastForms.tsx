/** The forms for those who stand in a scene. */
import type { ReactElement } from 'react';
import { own } from '../../runtime/brain/json.js';
import type { Path } from '../../runtime/brain/problems.js';
import { defaultValue } from '../../runtime/brain/values.js';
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
import { setAt } from '../../schemas/paths.js';
import { useProject } from '../document/store.js';
import { followNpcRename } from '../document/view.js';
import { AddButton } from '../ui/Buttons.js';
import { ValueInput } from '../ui/ValueInput.js';
import { append, useValue, write } from './binding.js';
import { FieldRows } from './FieldRows.js';
import { KeyedRows } from './KeyedRows.js';
import { DeleteButton, Item, More, ProblemsAt, Section } from './Layout.js';
import { NameRow } from './NameRow.js';
import { PlaceList } from './PlaceList.js';

function StartingValues({
  values,
  path,
}: {
  values: NpcDefinition['values'];
  path: Path;
}): ReactElement {
  const { blackboard = {} } = useProject();
  return (
    <KeyedRows
      path={path}
      help={NPC_FIELDS.values.help}
      keys={Object.keys(blackboard).filter(
        (name) => !['ref', 'list'].includes(blackboard[name]!.type),
      )}
      addLabel="Start a key differently"
      add={(name) => (draft) =>
        setAt(draft, [...path, name], defaultValue(blackboard[name]!) ?? [0, 0])
      }
      control={(name, at) => {
        const definition = own(blackboard, name);
        return (
          definition && (
            <ValueInput
              label={name}
              definition={definition}
              value={own(values, name)}
              onChange={(value) => write(at, value)}
            />
          )
        );
      }}
    />
  );
}

export function NpcInspector({ scene, index }: { scene: string; index: number }): ReactElement {
  const path = ['scenes', scene, 'npcs', index];
  const npcs = useValue<NpcDefinition[]>(path.slice(0, -1))!;
  const { id, sight, values } = npcs[index]!;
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
        <StartingValues values={values} path={[...path, 'values']} />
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
