import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../runtime/brain/problems.js';
import {
  SIGHT_DEFAULTS,
  type NpcDefinition,
  type SceneDefinition,
} from '../../runtime/sandbox/scene.js';
import {
  NPC_FIELDS,
  PLAYER_FIELDS,
  SCENE_FIELDS,
  SIGHT_FIELDS,
} from '../../schemas/format/scenes.js';
import { humanize } from '../document/names.js';
import { select, type Selection } from '../document/view.js';
import { useValue } from './binding.js';
import { FieldRow, FieldRows } from './FieldRows.js';
import { ProblemsAt, Section } from './Layout.js';

export function SceneForm({ name }: { name: string }): ReactElement {
  const { npcs = [], player } = useValue<SceneDefinition>(['scenes', name]) ?? {};
  const cast = npcs.map(({ id }): [string, Selection] => [
    humanize(id),
    { kind: 'npc', scene: name, id },
  ]);
  if (player) cast.push(['Player', { kind: 'player', scene: name }]);
  return (
    <>
      <FieldRows fields={SCENE_FIELDS} path={['scenes', name]} />
      <ul aria-label="In this scene">
        {cast.map(([title, selection], index) => (
          <li key={index}>
            <button className="option-link" onClick={() => select(selection)}>
              <span>{title}</span>
              <ChevronRight size={13} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function NpcInspector({ path }: { path: Path }): ReactElement {
  const { id = '', sight } = useValue<NpcDefinition>(path) ?? {};
  const fov = {
    ...SIGHT_FIELDS.fov,
    label: `Field of view (±${(sight?.fov ?? SIGHT_DEFAULTS.fov) / 2}°)`,
  };
  return (
    <>
      <Section title={`NPC · ${humanize(id)}`}>
        <FieldRows fields={NPC_FIELDS} path={path} />
        <ProblemsAt path={[...path, 'id']} />
        <ProblemsAt path={[...path, 'values']} />
      </Section>
      <Section title="Sight">
        <FieldRows fields={SIGHT_FIELDS} path={[...path, 'sight']} except={['fov']} />
        <FieldRow field={fov} path={[...path, 'sight', 'fov']} />
      </Section>
    </>
  );
}

export function PlayerInspector({ path }: { path: Path }): ReactElement {
  return (
    <Section title="Player" help="Dragging the player moves it for this run only.">
      <FieldRows fields={PLAYER_FIELDS} path={path} />
    </Section>
  );
}
