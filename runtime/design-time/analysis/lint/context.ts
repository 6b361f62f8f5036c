import type {
  BrainDefinition,
  KeyDefinition,
  NodeDefinition,
  NodeOf,
} from '../../../brain/format/definition.js';
import type { Path } from '../../../brain/format/problems.js';
import type { OutcomeFinder } from '../outcomes/possible-outcomes.js';
import type { Usage } from './usage.js';

/** What a warning may know of a node's surroundings. */
export interface NodeContext {
  brain: BrainDefinition;
  usage: Usage;
  /** Asked for only with a warning, since a deep tree's paths are larger than the tree. */
  path: () => Path;
  outcomes: OutcomeFinder;
  /** A parameter of the node's tree, or else a key. */
  keyOf: (name: string) => KeyDefinition | undefined;
  /** Whether some variant gives a node's field another number. */
  isVaried: (node: NodeDefinition, field: string) => boolean;
  /** Whether anything above the node could halt it. */
  mayBeHalted: boolean;
  /** Whether no earlier node has its decision, so that the decision's warnings are given once. */
  isFirstUse: (node: NodeOf<'utility'>) => boolean;
}
