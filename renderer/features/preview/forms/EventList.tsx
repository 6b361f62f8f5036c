import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import {
  PLAYER_ID,
  type EventName,
  type SceneDefinition,
  type SceneEvent,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import { choice, type Fields } from '../../../../schemas/format/field.js';
import type { Project } from '../../../../schemas/format/project.js';
import { EVENT_TIME_FIELDS, EVENTS } from '../../../../schemas/format/scenes.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../../core/forms/KeyValueRows.js';
import { Item, ProblemsAt } from '../../../core/forms/Layout.js';
import { Select, titlesAsChoices } from '../../../ui/Select.js';

const TICKS_BETWEEN = 30;

function newEvent(
  event: EventName,
  { events = [], npcs = [] }: SceneDefinition,
  { blackboard = {} }: Project,
): SceneEvent {
  const [tick, who] = [(events.at(-1)?.tick ?? 0) + TICKS_BETWEEN, npcs[0]?.id ?? PLAYER_ID];
  if (event === 'noise') return { tick, event, position: [0, 0] };
  if (event === 'strike') return { tick, event };
  const key = Object.keys(blackboard).find((name) => blackboard[name]!.type === 'event');
  if (event === 'send') return { tick, event, who, ...(key !== undefined && { key }) };
  return event === 'setHealth' ? { tick, event, who, health: 20 } : { tick, event, who };
}

function fieldsOf({ event }: SceneEvent, { npcs = [], player }: SceneDefinition): Fields {
  const fields: Fields = { ...EVENT_TIME_FIELDS, ...EVENTS[event].fields };
  const ids = [
    ...npcs.map(({ id }) => id),
    ...(player && event === 'setHealth' ? [PLAYER_ID] : []),
  ];
  const choices = Object.fromEntries(ids.map((id) => [id, humanize(id)]));
  return fields.who
    ? { ...fields, who: choice(fields.who.label, EVENTS[event].help, choices, { required: true }) }
    : fields;
}

export function EventList({ scene, path }: { scene: SceneDefinition; path: Path }): ReactElement {
  const editor = useEditor();
  return (
    <>
      {scene.events?.map((event, index) => (
        <Item
          key={index}
          title={`${index + 1}. ${EVENTS[event.event].title}`}
          onRemove={() => editor.document.write([...path, index], undefined)}
        >
          <ProblemsAt path={[...path, index]} isExact />
          <FieldRows fields={fieldsOf(event, scene)} path={[...path, index]} />
          {event.event === 'setKeys' && (
            <KeyValueRows
              path={[...path, index, 'values']}
              help={EVENTS.setKeys.help}
              addLabel="Set a key"
            />
          )}
        </Item>
      ))}
      <Select
        label="Add event"
        prompt="Add event…"
        value={undefined}
        choices={titlesAsChoices(EVENTS)}
        onChange={(event) =>
          editor.document.append(path, newEvent(event as EventName, scene, editor.project))
        }
      />
    </>
  );
}
