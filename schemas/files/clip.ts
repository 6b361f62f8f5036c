/** Copied branches as the clipboard holds them: JSON, with all that they need to run. */
import { isPlainObject } from 'remeda';
import { z } from 'zod';
import {
  FORMAT_VERSION,
  type NodeDefinition,
  type OptionDefinition,
  type Overrides,
  type TransitionDefinition,
} from '../../runtime/brain/format/definition.js';
import { migrate } from '../../runtime/brain/format/migrate.js';
import { OPTION_FIELDS } from '../format/decisions.js';
import { CANVAS_FIELDS, type CommentFrame } from '../format/editor.js';
import { custom, mapOf, objectOf, required } from '../format/field.js';
import { nodeSchema, TRANSITION_FIELDS } from '../format/nodes.js';
import { overridesSchema, PROJECT_FIELDS, type Project } from '../format/project.js';
import { keepCommentsAsNotes } from './comments.js';
import type { LocatedProblem } from './locate.js';
import { schemaProblems } from './read.js';
import { parseJson } from './syntax.js';
import { writeCanonical } from './write.js';

const CLIP_FORMAT = 'switchpoint-nodes';
export const CARRIED_SECTIONS = [
  'blackboard',
  'actions',
  'conditions',
  'curves',
  'decisions',
  'trees',
] as const;
export type CarriedSection = (typeof CARRIED_SECTIONS)[number];

/** Its `variants` have the changed numbers of what it declares. */
export interface Clip extends Pick<Project, CarriedSection | 'bindings' | 'variants'> {
  nodes: NodeDefinition[];
  /** By node id, the option that a copied node served. */
  options?: Record<string, OptionDefinition>;
  /** By their place in the machine, the transitions into and out of copied states. */
  transitions?: Record<string, TransitionDefinition>;
  /** By node id and then by variant, the changed numbers of the node and of its option. */
  overrides?: Record<string, Record<string, { node?: Overrides; option?: Overrides }>>;
  /** By variant and then by transition id, the changed numbers of those transitions. */
  transitionOverrides?: Record<string, Overrides>;
  frames?: CommentFrame[];
}

const clipSchema = objectOf({
  format: custom('Format', 'Says what this is.', z.literal(CLIP_FORMAT), required),
  version: PROJECT_FIELDS.version,
  nodes: custom('Nodes', 'The copied branches.', z.array(nodeSchema), required),
  options: custom('Options', 'What they served.', mapOf(objectOf(OPTION_FIELDS))),
  transitions: custom('Transitions', 'Of the copied states.', mapOf(objectOf(TRANSITION_FIELDS))),
  overrides: custom('Overrides', "Variants' numbers.", mapOf(mapOf(overridesSchema))),
  transitionOverrides: custom('Transition overrides', "Variants' numbers.", mapOf(overridesSchema)),
  frames: CANVAS_FIELDS.frames,
  ...Object.fromEntries(CARRIED_SECTIONS.map((section) => [section, PROJECT_FIELDS[section]])),
  bindings: PROJECT_FIELDS.bindings,
  variants: PROJECT_FIELDS.variants,
});

export function writeClip(clip: Clip): string {
  return writeCanonical({ format: CLIP_FORMAT, version: FORMAT_VERSION, ...clip }, clipSchema);
}

/** Also takes one node's own JSON. Returns nothing for text that is not meant to be nodes. */
export function readClip(source: string): { clip?: Clip; problem?: LocatedProblem } {
  if (!source.trimStart().startsWith('{')) return {};
  const parsed = parseJson(source);
  if (parsed.problem) return parsed;
  const { text, hasComments } = parsed;
  const json = migrate(parsed.json);
  const isNode = isPlainObject(json) && 'type' in json;
  if (!isNode && !(isPlainObject(json) && json.format === CLIP_FORMAT)) return {};
  const [problem] = schemaProblems(text, json, isNode ? nodeSchema : clipSchema);
  if (problem) return { problem };
  if (hasComments) keepCommentsAsNotes(text, json, isNode ? nodeSchema : clipSchema);
  return {
    clip: isNode ? { nodes: [json as unknown as NodeDefinition] } : (json as unknown as Clip),
  };
}
