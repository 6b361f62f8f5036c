import type { ReactNode } from 'react';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import type { Argument } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { defaultValue } from '../../../../runtime/brain/format/values.js';
import type { Study } from '../../../../runtime/design-time/analysis/study.js';
import type { Derived } from '../../../core/document/derived.js';
import { useEditor, useShownName } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { useTunedDerived } from '../../../core/variants/tuned-nodes.js';
import { readable } from '../../../core/wording/formulas.js';
import { formatValue } from '../../../ui/numbers.js';
import { hold } from './situation.js';

const MOST_NOTES = 3;

interface Binding {
  tree: string;
  value: Argument | undefined;
}

/** Follows a value that is a parameter of its tree up to the subtree nodes that give it. */
function sourcesOf(
  first: Binding,
  { project, nodes }: Pick<Derived, 'project' | 'nodes'>,
): Binding[] {
  const [found, followed] = [[first], new Set<string>()];
  const sources: Binding[] = [];
  for (const { tree, value } of found) {
    const name = isFormula(value) ? value.expr.trim() : '';
    const param = own(own(project.trees, tree)?.params, name);
    const given = [...(param ? nodes.values() : [])].flatMap(({ node, tree: caller, isParked }) =>
      node.type === 'subtree' && node.tree === tree && !isParked
        ? { tree: caller, value: own(node.bind, name) ?? (defaultValue(param!) as Argument) }
        : [],
    );
    const step = JSON.stringify([tree, name]);
    if (given.length === 0) sources.push({ tree, value });
    else if (!followed.has(step)) for (const each of given) found.push(each);
    followed.add(step);
  }
  return sources;
}

function Notes({ study: { params = [], input, situation } }: { study: Study }): ReactNode {
  const editor = useEditor();
  const decision = useShownName('decisions');
  const derived = useTunedDerived();
  const bound = [...derived.nodes.values()].flatMap(({ node, tree, isParked }) =>
    node.type === 'utility' && node.decision === decision && !isParked
      ? params.flatMap((name) =>
          sourcesOf({ tree, value: own(node.bind, name) }, derived).map((each) => ({
            name,
            ...each,
          })),
        )
      : [],
  );
  const telling = bound.filter(
    ({ name, value }) =>
      value !== undefined &&
      (name === input ||
        (name in situation && JSON.stringify(value) !== JSON.stringify(situation[name]))),
  );
  const distinct = [...new Map(telling.map((each) => [JSON.stringify(each), each]))];
  if (distinct.length === 0) return null;
  return (
    <p className="takeover-note" role="note" aria-label="Bound parameters">
      {distinct.slice(0, MOST_NOTES).map(([key, { name, tree, value }]) => (
        <span key={key}>
          {humanize(tree)} binds {name} to{' '}
          {isFormula(value) ? readable(value.expr) : formatValue(value)}
          {isFormula(value) && name !== input ? ', but here it holds still. ' : '. '}
          {!isFormula(value) && name !== input && (
            <button className="link-button" onClick={() => hold(editor, { [name]: value })}>
              Show that
            </button>
          )}{' '}
        </span>
      ))}
      {distinct.length > MOST_NOTES && `And ${distinct.length - MOST_NOTES} more.`}
    </p>
  );
}

/** Says where a utility node gives a parameter another value than the one that is shown. */
export function BoundNote({ study }: { study: Study }): ReactNode {
  return study.params?.length ? <Notes study={study} /> : null;
}
