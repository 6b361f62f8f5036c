/** Moving an edge: one number of its test changes, in one undo step. */
import { isDeepEqual, omit } from 'remeda';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import {
  numbersOf,
  solveEdge,
  withNumber,
  type EdgeNumber,
} from '../../../../runtime/design-time/analysis/edge-solver.js';
import type { Edge } from '../../../../runtime/design-time/analysis/tree-sweep.js';
import { valueAt, setAt } from '../../../../schemas/format/paths.js';
import { baseNumber, isVariable, overrideAt } from '../../../../schemas/variants/overrides.js';
import type { Derived } from '../../../core/document/derived.js';
import type { Edit, Trial } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { humanize } from '../../../core/edits/names.js';
import { numbersToKeys, type NumberToKey } from '../../../core/edits/number-to-key.js';
import { scopeAt } from '../../../core/forms/formula-scope.js';
import { purposeAt } from '../../../core/forms/MakeKeyButton.js';
import { settingNumbers } from '../../../core/variants/active.js';
import { readable } from '../../../core/wording/formulas.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { tokenizeLoosely } from '../../../../schemas/names/formula-names.js';
import { tuningStore } from '../situation/situation.js';
import { supposedStore, treeChartStore } from '../situation/charted-tree.js';

export interface EdgeNote {
  text: string;
  isRefusal?: boolean;
  /** Would let a variant move it. */
  toKey?: NumberToKey;
  /** It is this decision's crossover. */
  decision?: string;
}

interface EdgeMoveState {
  /** The note holds for as long as this is open. */
  trial?: Trial;
  note?: EdgeNote;
  /** Where the pointer wants it. */
  goal?: number;
}

export const edgeMoveStore = editorStore<EdgeMoveState>(() => ({}));

/** A number that may be changed. */
interface Lever {
  number: EdgeNumber;
  change: (value: number) => { edit: Edit; text: string };
}

const refusal = (text: string, more?: Partial<EdgeNote>): EdgeNote => ({
  text,
  isRefusal: true,
  ...more,
});

function inFormula(
  number: EdgeNumber,
  path: Path,
  derived: Derived,
  variant: string | undefined,
): Lever | EdgeNote {
  const { home, value } = number;
  const formula = valueAt(derived.project, path);
  if (
    home.kind !== 'formula' ||
    typeof formula !== 'string' ||
    Number(formula.slice(home.start, home.end).replace(/\s/g, '')) !== value
  )
    return refusal('Its formula has just changed. Try again.');
  if (variant !== undefined) {
    const before = tokenizeLoosely(formula).filter(
      ({ kind, start }) => kind === 'number' && start < home.start,
    );
    const toKey = numbersToKeys(
      derived.project,
      path,
      formula,
      scopeAt(path, derived),
      purposeAt(path, derived),
    )[before.length];
    return refusal(`${value} is in a formula, which ${humanize(variant)} shares with the base.`, {
      toKey,
    });
  }
  return {
    number,
    change(next) {
      const text = withNumber(formula, home, next);
      return {
        edit: (draft) => setAt(draft, path, text),
        text: `${readable(formula)} → ${readable(text)}`,
      };
    },
  };
}

function leverOf(
  number: EdgeNumber,
  derived: Derived,
  variant: string | undefined,
): Lever | EdgeNote {
  const { home, value } = number;
  const { project, nodes } = derived;
  const place = nodes.get(home.node);
  if (!place) return refusal('Its node is gone.');
  const plain = (path: Path, name: string): Lever | EdgeNote =>
    variant !== undefined && !isVariable(project, path)
      ? refusal(`No variant can change ${name}. Choose the base to move it.`)
      : {
          number,
          change: (next) => ({
            edit: settingNumbers([[path, next]], variant),
            text: `${name}: ${value} → ${next}${variant === undefined ? '' : `, in ${humanize(variant)}`}`,
          }),
        };
  const { node } = place;
  if (home.kind === 'field')
    return plain(
      [...place.path, ...home.field],
      `${nodeTitle(node)}'s ${String(home.field.at(-1))}`,
    );
  if (home.kind === 'formula') {
    if (node.type !== 'claim')
      return inFormula(number, [...place.path, ...home.field], derived, variant);
    return isFormula(node.max)
      ? refusal(`${nodeTitle(node)}'s places come from a formula. Edit it in the inspector.`)
      : plain([...place.path, 'max'], `${nodeTitle(node)}'s places`);
  }
  const { name } = home;
  const isParameter = own(project.trees![place.tree]!.params, name) !== undefined;
  const path = [
    ...(isParameter ? ['trees', place.tree, 'params'] : ['blackboard']),
    name,
    'default',
  ];
  if (!valueAt(project, path.slice(0, -1)))
    return refusal(`It is where ${name} stands, which no number sets.`);
  if (!isParameter && own(project.bindings?.keys, name))
    return refusal(`It is where ${name} stands, and that key follows the scene.`);
  if ((overrideAt(project, variant, path) ?? baseNumber(project, path)) !== value)
    return refusal(`It is where ${name} stands, and that is not at its starting value here.`);
  return plain(path, name);
}

/** The numbers that could move it, or else why there are none. */
function leversOf(edge: Edge, derived: Derived, variant: string | undefined): Lever[] | EdgeNote {
  const node = derived.nodes.get(edge.node ?? '')?.node;
  if (node?.type === 'utility')
    return refusal('This is a crossover, which is moved among the scores.', {
      decision: node.decision,
    });
  const all = numbersOf(edge).map((number) => leverOf(number, derived, variant));
  const levers = all.filter((each) => 'change' in each);
  if (levers.length > 0) return levers;
  return (
    (all[0] as EdgeNote | undefined) ??
    refusal('It comes from no plain comparison with a number, so edit its formula.')
  );
}

export class EdgeMove {
  private readonly trial: Trial;
  private readonly levers: Lever[] | EdgeNote;

  /** Every value is worked out from the project and the edge as they are now. */
  constructor(
    private readonly editor: Editor,
    private readonly edge: Edge,
    private readonly axis: InputAxis,
  ) {
    this.trial = editor.document.beginTrial();
    this.levers = leversOf(edge, editor.document.derivedOf(editor.project), editor.view.variant);
  }

  /** Until anything else changes the document. */
  get isOpen(): boolean {
    return this.trial.isOpen;
  }

  /** Says whether it has moved. */
  to(goal: number, isDragging = false): boolean {
    const { editor, trial } = this;
    const note = this.apply(goal);
    if (note.isRefusal) trial.replace();
    edgeMoveStore(editor).setState({ trial, note, goal: isDragging ? goal : undefined }, true);
    return !note.isRefusal;
  }

  cancel(): void {
    this.trial.replace();
    edgeMoveStore(this.editor).setState({}, true);
  }

  private apply(goal: number): EdgeNote {
    const { levers, edge, axis } = this;
    if (!Array.isArray(levers)) return levers;
    for (const { number, change } of levers) {
      const value = solveEdge(edge, number, goal, axis);
      if (value === undefined) continue;
      const { edit, text } = change(value);
      this.trial.replace(value === number.value ? undefined : edit);
      if (number.home.kind === 'start') this.release(number.home.name);
      return { text };
    }
    return refusal(`No value of its numbers was found that puts it at ${axis.formatSwitch(goal)}.`);
  }

  /** The key's chip must follow its new starting value. */
  private release(name: string): void {
    tuningStore(this.editor).setState(({ frozen, held }) => ({
      frozen: frozen && { ...frozen, blackboard: omit(frozen.blackboard, [name]) },
      held: Object.hasOwn(held, name) ? omit(held, [name]) : held,
    }));
  }
}

/** A note is about the chart on which the edge was moved. */
export function closeOutdatedEdgeNotes(editor: Editor): void {
  const close = (): void => edgeMoveStore(editor).setState({}, true);
  editor.view.store.subscribe(({ shown }, before) => isDeepEqual(shown, before.shown) || close());
  editor.view.onSelect(close);
  treeChartStore(editor).subscribe(close);
  supposedStore(editor).subscribe(close);
  tuningStore(editor).subscribe(({ input, subject, held }, before) => {
    if (input !== before.input || subject !== before.subject || held !== before.held) close();
  });
}
