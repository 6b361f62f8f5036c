/** Writes the manual's references from the fields' descriptions. A test fails when one is stale. */
import { GAME_RECORDING_FIELDS } from '../files/game-recording.js';
import { RECORDING_FIELDS } from '../files/recording.js';
import { BEHAVIOUR_WORDING } from '../format/behaviours.js';
import { BINDINGS_FIELDS, EFFECT_FIELDS } from '../format/bindings.js';
import {
  HEARING_FIELDS,
  MEMORY_FIELDS,
  NPC_FIELDS,
  PLAYER_FIELDS,
  PROBE_FIELDS,
  SCRIPT_STEP_FIELDS,
  SIGHT_FIELDS,
} from '../format/cast.js';
import { CHECKS, COMMON_CHECK_FIELDS } from '../format/checks.js';
import { CONFLICT_FIELDS, DIFFERENCE_FIELDS } from '../format/conflicts.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVE_USE_FIELDS, CURVES } from '../format/curves.js';
import { CONSIDERATION_FIELDS, DECISION_FIELDS, OPTION_FIELDS } from '../format/decisions.js';
import {
  CANVAS_FIELDS,
  EDITOR_FIELDS,
  FOLDER_FIELDS,
  FRAME_FIELDS,
  NOTE_FIELDS,
  PARKED_FIELDS,
} from '../format/editor.js';
import { EXPORT_FIELDS } from '../format/export.js';
import { FACT_WORDING } from '../format/facts.js';
import type { Described, Field, Fields } from '../format/field.js';
import { CALLBACK_FIELDS, KEY_FIELDS } from '../format/keys.js';
import { MOMENT_STEP_FIELDS } from '../format/moment-steps.js';
import { COMMON_NODE_FIELDS, NODES, TRANSITION_FIELDS } from '../format/nodes.js';
import {
  PROJECT_FIELDS,
  PROJECT_VARIANT_FIELDS,
  SITUATION_FIELDS,
  TREE_FIELDS,
} from '../format/project.js';
import { LEVEL_SOURCE_FIELDS, OBJECT_CHOICE_FIELDS } from '../format/level-source.js';
import {
  ATTITUDE_FIELDS,
  COMMON_WALL_FIELDS,
  EVENT_TIME_FIELDS,
  EVENTS,
  PICKUP_FIELDS,
  PLACE_FIELDS,
  SCENE_FIELDS,
  WALLS,
} from '../format/scenes.js';
import { cueFields, INPUT_FIELDS, INTERVENTIONS } from '../format/script.js';
import { CURVE_FORMULAS } from './curve-formulas.js';

const code = (value: string | number | boolean): string => `\`${value}\``;

function fieldRow([name, field]: [string, Field]): string[] {
  const choices =
    field.kind === 'choice' ? ` One of ${Object.keys(field.choices).map(code).join(', ')}.` : '';
  const fallback = field.default === undefined ? (field.whenEmpty ?? '') : code(field.default);
  return [code(name), field.label, field.required ? 'required' : fallback, field.help + choices];
}

function table(columns: string[], rows: string[][]): string {
  const lines = [columns, columns.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const FIELD_COLUMNS = ['Field', 'In the editor', 'Default', 'Meaning'];
const GENERATED = 'This page is generated from `schemas` by `npm test -- --update`.';

interface Section {
  heading: string;
  paragraphs: string[];
}

export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function fieldTable(heading: string, fields: Fields): Section {
  return { heading, paragraphs: [table(FIELD_COLUMNS, Object.entries(fields).map(fieldRow))] };
}

function kindTable(
  heading: string,
  tag: string,
  kinds: Record<string, Described<object>>,
): Section {
  const rows = Object.entries(kinds).flatMap(([name, { title, help, fields }]) => [
    [code(name), '', title, '', help],
    ...Object.entries<Field>({ ...fields }).map((field) => ['', ...fieldRow(field)]),
  ]);
  return { heading, paragraphs: [table([code(tag), ...FIELD_COLUMNS], rows)] };
}

/** A section for each kind, with the exact definition that `define` gives. */
function kindSections<Kind extends string>(
  kinds: Record<Kind, Described<object>>,
  define: (kind: Kind) => string,
): Section[] {
  return (Object.keys(kinds) as Kind[]).map((kind) => {
    const { title, help, fields } = kinds[kind];
    const ownFields = Object.keys(fields).length > 0 ? fieldTable(title, { ...fields }) : undefined;
    return {
      heading: title,
      paragraphs: [
        `${help} Its \`type\` is ${code(kind)}.`,
        define(kind).replaceAll(/\s+/g, ' '),
        ...(ownFields?.paragraphs ?? []),
      ],
    };
  });
}

/** The sections come in named groups, which make the page's list of contents. */
function page(title: string, lead: string, groups: Record<string, Section[]>): string {
  const link = ({ heading }: Section): string => `[${heading}](#${anchorOf(heading)})`;
  const contents = Object.entries(groups).map(
    ([name, sections]) => `- ${name}: ${sections.map(link).join(', ')}`,
  );
  const body = Object.values(groups)
    .flat()
    .flatMap(({ heading, paragraphs }) => [`## ${heading}`, ...paragraphs]);
  return `${[`# ${title}`, `${lead} ${GENERATED}`, contents.join('\n'), ...body].join('\n\n')}\n`;
}

function nodesPage(): string {
  const sections = kindSections(NODES, (type) => `**Rule.** ${NODES[type].rule}`);
  const groups: Record<string, Section[]> = {};
  Object.values(NODES).forEach(({ group }, index) => (groups[group] ??= []).push(sections[index]!));
  return page(
    'Node reference',
    'What each node does. [Ticking](format.md#ticking) has the rules that they all share.',
    {
      ...groups,
      'Shared fields': [
        fieldTable('Any node', COMMON_NODE_FIELDS),
        fieldTable('Transition', TRANSITION_FIELDS),
      ],
    },
  );
}

function curvesPage(): string {
  return page(
    'Curve reference',
    "A curve's input is mapped from its range to x, clamped to 0…1. Its value is " +
      '`from + (to − from)·u(x)`, clamped to 0…1, where u is its shape. ' +
      '[Scoring](format.md#scoring) says how values become a choice.',
    {
      Shapes: kindSections(CURVES, (type) => `**Formula.** u(x) = ${CURVE_FORMULAS[type]}`),
      'Shared fields': [
        fieldTable('Any curve', CURVE_END_FIELDS),
        fieldTable('Point of a curve', CURVE_KEY_FIELDS),
      ],
    },
  );
}

function formatPage(): string {
  return page(
    'Format reference',
    'Every field of a project but those of [nodes](nodes.md) and [curves](curves.md). ' +
      '[Format and rules](format.md) says how they work together.',
    {
      'The brain': [
        fieldTable('File', PROJECT_FIELDS),
        fieldTable('Key', KEY_FIELDS),
        fieldTable('Action or game condition', CALLBACK_FIELDS),
        fieldTable('Tree', TREE_FIELDS),
        fieldTable('Decision', DECISION_FIELDS),
        fieldTable('Option', OPTION_FIELDS),
        fieldTable('Consideration', CONSIDERATION_FIELDS),
        fieldTable('Use of a named curve', CURVE_USE_FIELDS),
        fieldTable('Variant', PROJECT_VARIANT_FIELDS),
        fieldTable('Conflict', CONFLICT_FIELDS),
        fieldTable('Difference in a conflict', DIFFERENCE_FIELDS),
      ],
      Bindings: [
        fieldTable('Bindings', BINDINGS_FIELDS),
        kindTable('Sandbox facts', 'fact', FACT_WORDING),
        kindTable('Sandbox behaviours', 'behaviour', BEHAVIOUR_WORDING),
        fieldTable('Any behaviour', EFFECT_FIELDS),
      ],
      Scenes: [
        fieldTable('Scene', SCENE_FIELDS),
        kindTable('Wall shapes', 'shape', WALLS),
        fieldTable('Any wall', COMMON_WALL_FIELDS),
        fieldTable('Place', PLACE_FIELDS),
        fieldTable('Pickup', PICKUP_FIELDS),
        fieldTable('Attitude', ATTITUDE_FIELDS),
        fieldTable('Source', LEVEL_SOURCE_FIELDS),
        fieldTable("A source's objects", OBJECT_CHOICE_FIELDS),
        kindTable('Events', 'event', EVENTS),
        fieldTable('Any event', EVENT_TIME_FIELDS),
        fieldTable('NPC', NPC_FIELDS),
        fieldTable('Sight', SIGHT_FIELDS),
        fieldTable('Hearing', HEARING_FIELDS),
        fieldTable('Memory', MEMORY_FIELDS),
        fieldTable('Ground probe', PROBE_FIELDS),
        fieldTable('Player', PLAYER_FIELDS),
        fieldTable('Step of a script', SCRIPT_STEP_FIELDS),
      ],
      'Checks and recordings': [
        fieldTable('Situation', SITUATION_FIELDS),
        kindTable('Check types', 'type', CHECKS),
        fieldTable('Any check', COMMON_CHECK_FIELDS),
        fieldTable('Step of a moment', MOMENT_STEP_FIELDS),
        fieldTable('Cue', cueFields()),
        fieldTable('Input of a cue', INPUT_FIELDS),
        kindTable('Changes of a cue', 'change', INTERVENTIONS),
        fieldTable('Recording', RECORDING_FIELDS),
        fieldTable('Recording of a game', GAME_RECORDING_FIELDS),
      ],
      'Export and layout': [
        fieldTable('Export', EXPORT_FIELDS),
        fieldTable('Editor', EDITOR_FIELDS),
        fieldTable('Folders', FOLDER_FIELDS),
        fieldTable('Canvas', CANVAS_FIELDS),
        fieldTable('Comment frame', FRAME_FIELDS),
        fieldTable('Note on a canvas', NOTE_FIELDS),
        fieldTable('Parked branch', PARKED_FIELDS),
      ],
    },
  );
}

/** By their names in docs. */
export const REFERENCE_PAGES: Record<string, () => string> = {
  'nodes.md': nodesPage,
  'curves.md': curvesPage,
  'reference.md': formatPage,
};
