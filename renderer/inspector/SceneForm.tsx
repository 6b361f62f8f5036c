import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../runtime/brain/problems.js';
import type { SceneDefinition, WallDefinition } from '../../runtime/sandbox/scene.js';
import {
  COMMON_WALL_FIELDS,
  SCENE_FIELDS,
  SPAN_FIELDS,
  WALLS,
} from '../../schemas/format/scenes.js';
import { freeName, humanize } from '../document/names.js';
import { newScene } from '../document/templates.js';
import { select, type Selection } from '../document/view.js';
import { AddButton } from '../ui/Buttons.js';
import { Select, titlesAsChoices } from '../ui/Select.js';
import { append, useValue, write } from './binding.js';
import { FieldRows } from './FieldRows.js';
import { Item, More } from './Layout.js';
import { PlaceList } from './PlaceList.js';

const NEW_WALLS: Record<string, WallDefinition> = {
  box: { shape: 'box', from: [2, -1], to: [3, 1] },
  segment: { shape: 'segment', from: [-1, 2], to: [1, 2] },
  circle: { shape: 'circle', center: [0, -3], radius: 1 },
} satisfies Record<WallDefinition['shape'], WallDefinition>;

function WallList({
  walls = [],
  path,
}: {
  walls: WallDefinition[] | undefined;
  path: Path;
}): ReactElement {
  return (
    <>
      {walls.map(({ shape }, index) => (
        <Item
          key={index}
          title={`${WALLS[shape].title} ${index + 1}`}
          onRemove={() => write([...path, index], undefined)}
        >
          <FieldRows
            fields={{ ...WALLS[shape].fields, ...COMMON_WALL_FIELDS }}
            path={[...path, index]}
          />
        </Item>
      ))}
      <Select
        label="Add wall"
        prompt="Add wall…"
        value={undefined}
        choices={titlesAsChoices(WALLS)}
        onChange={(shape) => shape && append(path, NEW_WALLS[shape])}
      />
    </>
  );
}

export function SceneForm({ name }: { name: string }): ReactElement {
  const at = (field: keyof SceneDefinition): Path => ['scenes', name, field];
  const { npcs = [], player, walls, bounds } = useValue<SceneDefinition>(['scenes', name]) ?? {};
  const cast = npcs.map(({ id }): [string, Selection] => [
    humanize(id),
    { kind: 'npc', scene: name, id },
  ]);
  if (player) cast.push(['Player', { kind: 'player', scene: name }]);

  function addNpc(): void {
    const id = freeName(
      'NPC',
      npcs.map((npc) => npc.id),
    );
    append(at('npcs'), { id, position: [npcs.length - 3, -2] });
    select({ kind: 'npc', scene: name, id });
  }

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
      <AddButton onClick={addNpc}>Add NPC</AddButton>
      {!player && (
        <AddButton onClick={() => write(at('player'), newScene().player)}>Add player</AddButton>
      )}
      <More title="Walls and bounds">
        <WallList walls={walls} path={at('walls')} />
        {bounds ? (
          <Item title="Bounds" onRemove={() => write(at('bounds'), undefined)}>
            <FieldRows fields={SPAN_FIELDS} path={at('bounds')} />
          </Item>
        ) : (
          <AddButton onClick={() => write(at('bounds'), newScene().bounds)}>Add bounds</AddButton>
        )}
      </More>
      <More title="Cover spots">
        <PlaceList noun="Spot" help={SCENE_FIELDS.coverSpots.help} path={at('coverSpots')} />
      </More>
    </>
  );
}
