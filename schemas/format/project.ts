import { pick } from 'remeda';
import { z } from 'zod';
import {
  BRAIN_FORMAT,
  FORMAT_VERSION,
  PROJECT_FORMAT,
  type BrainDefinition,
  type TreeDefinition,
  type VariantDefinition,
} from '../../runtime/brain/format/definition.js';
import type { CheckedProject } from '../../runtime/design-time/checks/definition.js';
import type { SourceVariant } from '../../runtime/design-time/resolve/source.js';
import { bindingOverridesSchema, BINDINGS_FIELDS } from './bindings.js';
import { checkSchema } from './checks.js';
import { CONFLICT_FIELDS, type Conflict } from './conflicts.js';
import { curveSchema } from './curves.js';
import { DECISION_FIELDS } from './decisions.js';
import { EDITOR_FIELDS, type EditorData } from './editor.js';
import { EXPORT_FIELDS, type ExportSettings } from './export.js';
import {
  chartedValues,
  custom,
  mapOf,
  note,
  objectOf,
  reference,
  required,
  text,
  type Field,
  type Fields,
} from './field.js';
import { CALLBACK_FIELDS, keySchema } from './keys.js';
import { asSetting, declares, holding, refersTo, type NameKind } from './names.js';
import { nodeSchema } from './nodes.js';
import { SCENE_FIELDS } from './scenes.js';

/** Values for some keys, under a name, for the chart and the table. */
export interface SavedSituation {
  note?: string;
  values?: Record<string, unknown>;
}

export interface Project extends CheckedProject {
  $schema?: string;
  include?: string[];
  situations?: Record<string, SavedSituation>;
  export?: ExportSettings;
  editor?: EditorData;
  conflicts?: Conflict[];
}

export const MOST_LIBRARIES = 200;

export const TREE_FIELDS: Fields<TreeDefinition> = {
  note,
  params: custom(
    'Parameters',
    'Keys private to this tree, which a subtree node can bind.',
    mapOf(keySchema, declares('params')),
  ),
  root: custom('Root', 'The node at the top.', nodeSchema),
};

export const overridesSchema: z.ZodType = z
  .lazy(() =>
    holding('overrides', mapOf(z.union([z.number(), z.array(z.number()), overridesSchema]))),
  )
  .meta({ id: 'overrides' });

function overridesOf(kind: NameKind): z.ZodType {
  return mapOf(overridesSchema, refersTo(kind));
}

const VARIANT_FIELDS: Fields<VariantDefinition> = {
  blackboard: custom('Keys', 'Numbers to change, by key.', overridesOf('blackboard')),
  decisions: custom(
    'Decisions',
    'Numbers to change, by decision, then by option and consideration id.',
    overridesOf('decisions'),
  ),
  nodes: custom('Nodes', 'Numbers to change, by node id.', overridesOf('nodes')),
};

export const PROJECT_VARIANT_FIELDS: Fields<SourceVariant> = {
  extends: custom(
    'Extends',
    'Variants whose numbers it starts from. Later ones win, and its own numbers win over all.',
    z.array(refersTo('variants')),
  ),
  curves: custom(
    'Curves',
    'Numbers to change in every use, by named curve.',
    overridesOf('curves'),
  ),
  ...VARIANT_FIELDS,
  bindings: custom(
    'Bindings',
    "Numbers to change in the sandbox, laid out as the project's bindings. They are not exported.",
    bindingOverridesSchema,
  ),
};

function variantsOf(fields: Fields): Field {
  const schema = asSetting(mapOf(objectOf(fields), declares('variants')));
  return custom('Variants', 'Named sets of changed numbers.', schema);
}

function brainFields(format: string): Fields<BrainDefinition & { $schema?: string }> {
  return {
    $schema: custom('Schema', 'Where a text editor finds the JSON Schema.', z.string()),
    format: custom('Format', 'Says what kind of file this is.', z.literal(format), required),
    version: custom('Version', "The format's version.", z.literal(FORMAT_VERSION), required),
    name: text('Name', 'The family of NPCs that this file describes.'),
    note,
    writtenVariant: custom(
      'Written variant',
      'The variant whose numbers an export wrote in.',
      z.string(),
    ),
    main: reference('Main tree', 'The tree that NPCs run unless told otherwise.', 'trees', {
      whenEmpty: 'the first',
      schema: asSetting(refersTo('trees')),
    }),
    blackboard: custom('Keys', 'What an NPC knows.', mapOf(keySchema, declares('blackboard'))),
    actions: custom(
      'Actions',
      'What the game can do.',
      mapOf(objectOf(CALLBACK_FIELDS), declares('actions')),
    ),
    conditions: custom(
      'Conditions',
      'Questions that the game answers.',
      mapOf(objectOf(CALLBACK_FIELDS), declares('conditions')),
    ),
    decisions: custom(
      'Decisions',
      'Choices made by score.',
      mapOf(objectOf(DECISION_FIELDS), declares('decisions')),
    ),
    trees: custom('Trees', 'The behavior trees.', mapOf(objectOf(TREE_FIELDS), declares('trees'))),
    variants: variantsOf(VARIANT_FIELDS),
  };
}

export const SITUATION_FIELDS: Fields<SavedSituation> = {
  note,
  values: custom(
    'Values',
    "For keys, parameters and the chart's other axes, such as enemies.distance or since(hit). What is not named keeps its starting value.",
    chartedValues,
  ),
};

const BRAIN_FIELDS = brainFields(PROJECT_FORMAT);

export const PROJECT_FIELDS: Fields<Project> = {
  ...pick(BRAIN_FIELDS, ['$schema', 'format', 'version', 'name', 'note']),
  include: custom(
    'Libraries',
    'Other projects whose keys, actions, conditions, curves, decisions and trees this one has too, by their paths from this file.',
    z.array(z.string()).max(MOST_LIBRARIES),
  ),
  ...BRAIN_FIELDS,
  variants: variantsOf(PROJECT_VARIANT_FIELDS),
  curves: custom(
    'Named curves',
    'Curves that several considerations share. An export writes them out at each use.',
    mapOf(curveSchema, declares('curves')),
  ),
  situations: custom(
    'Situations',
    'Named sets of values for the keys.',
    asSetting(mapOf(objectOf(SITUATION_FIELDS), declares('situations'))),
  ),
  bindings: custom(
    'Bindings',
    'Ties keys and actions to the sandbox.',
    asSetting(objectOf(BINDINGS_FIELDS)),
  ),
  scenes: custom(
    'Scenes',
    'Places to try the NPCs in.',
    asSetting(mapOf(objectOf(SCENE_FIELDS), declares('scenes'))),
  ),
  checks: custom(
    'Checks',
    'Behaviour that must stay as it is.',
    mapOf(checkSchema, declares('checks')),
  ),
  export: custom('Export', 'What is exported, and where to.', asSetting(objectOf(EXPORT_FIELDS))),
  editor: custom('Editor', 'What only the editor uses.', objectOf(EDITOR_FIELDS)),
  conflicts: custom(
    'Conflicts',
    'What a merge could not decide. Nothing is exported until they are settled.',
    z.array(objectOf(CONFLICT_FIELDS)),
  ),
};

export const FILE_SCHEMAS = {
  [PROJECT_FORMAT]: objectOf(PROJECT_FIELDS),
  [BRAIN_FORMAT]: objectOf(brainFields(BRAIN_FORMAT)),
};
