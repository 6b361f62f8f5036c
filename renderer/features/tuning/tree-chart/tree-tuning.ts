import type { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import type { Supposed } from '../../../../runtime/design-time/analysis/tree-picks.js';
import type { ChartedTree } from '../situation/charted-tree.js';
import type { Question } from './suppositions.js';

/** A tree, looked at along one key. */
export interface TreeTuning extends ChartedTree {
  input: string;
  axis: InputAxis;
  situation: Situation;
  questions: Question[];
  supposed: Required<Supposed>;
  /** The watched NPC's values of the axes that are not keys. */
  terms: Situation;
}
