import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import {
  PLAYER_ID,
  SCENE_DEFAULTS,
  type EventName,
  type SceneDefinition,
  type SceneEvent,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import { secondsAt } from '../../../../runtime/design-time/sandbox/format/timing.js';
import { choice, type Fields } from '../../../../schemas/format/field.js';
import type { Project } from '../../../../schemas/format/project.js';
import { EVENT_TIME_FIELDS, EVENTS } from '../../../../schemas/format/scenes.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../../core/forms/KeyValueRows.js';
import { Item } from '../../../core/forms/Layout.js';
import { Select, titlesAsChoices } from '../../../ui/Select.js';
import { TimeRows } from './TimeRows.js';

/** A second after the last one. */
function nextTime({ events = [], tickRate = SCENE_DEFAULTS.tickRate }: SceneDefinition): number {
  const { tick, seconds = 0 } = events.at(-1) ?? {};
  return rounded((tick === undefined ? seconds : secondsAt(tick, tickRate)) + 1, 4);
}

function newEvent(
  event: EventName,
  scene: SceneDefinition,
  { blackboard = {} }: Project,
): SceneEvent {
  const [seconds, who] = [nextTime(scene), scene.npcs?.[0]?.id ?? PLAYER_ID];
  if (event === 'noise') return { seconds, event, position: [0, 0] };
  if (event === 'strike') return { seconds, event };
  const key = Object.keys(blackboard).find((name) => blackboard[name]!.type === 'event');
  if (event === 'send') return { seconds, event, who, ...(key !== undefined && { key }) };
  return event === 'setHealth' ? { seconds, event, who, health: 20 } : { seconds, event, who };
}

function fieldsOf({ event }: SceneEvent, { npcs = [], player }: SceneDefinition): Fields {
  const fields: Fields = { ...EVENTS[event].fields };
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
          <TimeRows fields={EVENT_TIME_FIELDS} path={[...path, index]} isRequired />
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
