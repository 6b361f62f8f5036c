/** Writes docs/reference.md from the fields' descriptions. A test fails when the page is stale. */
import { BEHAVIOUR_WORDING } from './format/behaviours.js';
import { BINDINGS_FIELDS, EFFECT_FIELDS } from './format/bindings.js';
import {
  HEARING_FIELDS,
  MEMORY_FIELDS,
  NPC_FIELDS,
  PLAYER_FIELDS,
  PROBE_FIELDS,
  SCRIPT_STEP_FIELDS,
  SIGHT_FIELDS,
} from './format/cast.js';
import { CHECKS, COMMON_CHECK_FIELDS } from './format/checks.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVES } from './format/curves.js';
import { CONSIDERATION_FIELDS, DECISION_FIELDS, OPTION_FIELDS } from './format/decisions.js';
import {
  CANVAS_FIELDS,
  EDITOR_FIELDS,
  FRAME_FIELDS,
  NOTE_FIELDS,
  PARKED_FIELDS,
} from './format/editor.js';
import { EXPORT_FIELDS } from './format/export.js';
import { FACT_WORDING } from './format/facts.js';
import type { Described, Field, Fields } from './format/field.js';
import { CALLBACK_FIELDS, KEY_FIELDS } from './format/keys.js';
import { COMMON_NODE_FIELDS, NODES, TRANSITION_FIELDS } from './format/nodes.js';
import { PROJECT_FIELDS, SITUATION_FIELDS, TREE_FIELDS } from './format/project.js';
import {
  ATTITUDE_FIELDS,
  COMMON_WALL_FIELDS,
  EVENT_TICK,
  EVENTS,
  PICKUP_FIELDS,
  PLACE_FIELDS,
  SCENE_FIELDS,
  WALLS,
} from './format/scenes.js';
import { cueFields, INPUT_FIELDS, INTERVENTIONS } from './format/script.js';
import { RECORDING_FIELDS } from './recording.js';

const code = (value: string | number | boolean): string => `\`${value}\``;

function fieldRow([name, field]: [string, Field]): string[] {
  const choices =
    field.kind === 'choice' ? ` One of ${Object.keys(field.choices).map(code).join(', ')}.` : '';
  const fallback = field.default === undefined ? (field.whenEmpty ?? '') : code(field.default);
  return [code(name), field.label, field.required ? 'required' : fallback, field.help + choices];
}

function table(heading: string, columns: string[], rows: string[][]): string {
  const lines = [columns, columns.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  return `## ${heading}\n\n${lines.join('\n')}`;
}

const FIELD_COLUMNS = ['Field', 'In the editor', 'Default', 'Meaning'];

function fieldTable(heading: string, fields: Fields): string {
  return table(heading, FIELD_COLUMNS, Object.entries(fields).map(fieldRow));
}

function kindTable(heading: string, tag: string, kinds: Record<string, Described<object>>): string {
  const rows = Object.entries(kinds).flatMap(([name, { title, help, fields }]) => [
    [code(name), '', title, '', help],
    ...Object.entries<Field>({ ...fields }).map((field) => ['', ...fieldRow(field)]),
  ]);
  return table(heading, [code(tag), ...FIELD_COLUMNS], rows);
}

export function referencePage(): string {
  const parts = [
    '# Field reference',
    'Every field of a project, generated from `schemas/format` by `npm test -- --update`. [Format and rules](format.md) says how they work together.',
    fieldTable('File', PROJECT_FIELDS),
    fieldTable('Key', KEY_FIELDS),
    fieldTable('Action or game condition', CALLBACK_FIELDS),
    fieldTable('Tree', TREE_FIELDS),
    fieldTable('Any node', COMMON_NODE_FIELDS),
    kindTable('Node types', 'type', NODES),
    fieldTable('Transition', TRANSITION_FIELDS),
    fieldTable('Decision', DECISION_FIELDS),
    fieldTable('Option', OPTION_FIELDS),
    fieldTable('Consideration', CONSIDERATION_FIELDS),
    fieldTable('Any curve', CURVE_END_FIELDS),
    kindTable('Curve types', 'type', CURVES),
    fieldTable('Point of a curve', CURVE_KEY_FIELDS),
    fieldTable('Bindings', BINDINGS_FIELDS),
    kindTable('Sandbox facts', 'fact', FACT_WORDING),
    kindTable('Sandbox behaviours', 'behaviour', BEHAVIOUR_WORDING),
    fieldTable('Any behaviour', EFFECT_FIELDS),
    fieldTable('Scene', SCENE_FIELDS),
    kindTable('Wall shapes', 'shape', WALLS),
    fieldTable('Any wall', COMMON_WALL_FIELDS),
    fieldTable('Place', PLACE_FIELDS),
    fieldTable('Pickup', PICKUP_FIELDS),
    fieldTable('Attitude', ATTITUDE_FIELDS),
    kindTable('Events', 'event', EVENTS),
    fieldTable('Any event', { tick: EVENT_TICK }),
    fieldTable('NPC', NPC_FIELDS),
    fieldTable('Sight', SIGHT_FIELDS),
    fieldTable('Hearing', HEARING_FIELDS),
    fieldTable('Memory', MEMORY_FIELDS),
    fieldTable('Ground probe', PROBE_FIELDS),
    fieldTable('Player', PLAYER_FIELDS),
    fieldTable('Step of a script', SCRIPT_STEP_FIELDS),
    fieldTable('Situation', SITUATION_FIELDS),
    kindTable('Check types', 'type', CHECKS),
    fieldTable('Any check', COMMON_CHECK_FIELDS),
    fieldTable('Cue', cueFields()),
    fieldTable('Input of a cue', INPUT_FIELDS),
    kindTable('Changes of a cue', 'change', INTERVENTIONS),
    fieldTable('Recording', RECORDING_FIELDS),
    fieldTable('Export', EXPORT_FIELDS),
    fieldTable('Editor', EDITOR_FIELDS),
    fieldTable('Canvas', CANVAS_FIELDS),
    fieldTable('Comment frame', FRAME_FIELDS),
    fieldTable('Note on a canvas', NOTE_FIELDS),
    fieldTable('Parked branch', PARKED_FIELDS),
  ];
  return `${parts.join('\n\n')}\n`;
}
