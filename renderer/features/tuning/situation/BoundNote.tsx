import type { ReactNode } from 'react';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Study } from '../../../../runtime/design-time/analysis/study.js';
import { useEditor, useShownName } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { useTunedDerived } from '../../../core/variants/tuned-nodes.js';
import { readable } from '../../../core/wording/formulas.js';
import { formatValue } from '../../../ui/numbers.js';
import { pin } from './situation.js';

const MOST_NOTES = 3;

function Notes({ study: { params = [], input, situation } }: { study: Study }): ReactNode {
  const editor = useEditor();
  const decision = useShownName('decisions');
  const bound = [...useTunedDerived().nodes.values()].flatMap(({ node, tree, isParked }) =>
    node.type === 'utility' && node.decision === decision && !isParked
      ? params.map((name) => ({ name, tree, value: own(node.bind, name) }))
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
            <button className="link-button" onClick={() => pin(editor, { [name]: value })}>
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
