import { useEffect, type ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { PROJECT_FIELDS } from '../../../../schemas/format/project.js';
import { useDerived, type Derived } from '../../../core/document/derived.js';
import { pieceFor } from '../../../core/document/pieces.js';
import { select, selectedIds, useView, type Selection } from '../../../core/document/view.js';
import { commentPath } from '../../../core/edits/canvas.js';
import { humanize } from '../../../core/edits/names.js';
import { optionsOf } from '../../../core/edits/options.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { clearHelp, useHelp } from '../../../core/forms/help.js';
import { Section } from '../../../core/forms/Layout.js';
import { VariantBanner } from '../../../core/forms/VariantControls.js';
import { focusTree } from '../../../core/navigation/tree-canvas.js';
import { PieceInspector } from '../../preview/forms/PieceInspector.js';
import { NodeInspector } from '../../trees/forms/NodeInspector.js';
import { CommentInspector, SeveralNodesInspector } from '../../trees/forms/SelectionForms.js';
import { TransitionInspector } from '../../trees/forms/TransitionForms.js';
import { selectedTransition } from '../../trees/machine/actions.js';
import { CrossoverInspector } from '../../tuning/crossovers/CrossoverInspector.js';
import { OptionInspector } from '../../tuning/forms/OptionInspector.js';
import { NamedInspector } from './NamedInspector.js';
import '../../../core/forms/inspector.css';

/** Nothing if what was selected is gone. */
function formFor(selection: Selection, derived: Derived): ReactElement | undefined {
  const { project, nodes } = derived;
  switch (selection.kind) {
    case 'node': {
      const [place, ...others] = selectedIds(selection).flatMap((id) => nodes.get(id) ?? []);
      if (others.length > 0) return <SeveralNodesInspector count={others.length + 1} />;
      return place && <NodeInspector place={place} />;
    }
    case 'crossover':
      return <CrossoverInspector />;
    case 'transition': {
      const chosen = selectedTransition(selection, derived);
      return chosen && <TransitionInspector {...chosen} />;
    }
    case 'comment': {
      const path = commentPath(project, selection.tree, selection.id);
      return path && <CommentInspector path={path} />;
    }
    case 'named':
      return (
        own<object>(project[selection.section], selection.name) && <NamedInspector {...selection} />
      );
    case 'option': {
      const { decision: name, option } = selection;
      if (!optionsOf(project, name).some(({ id }) => id === option)) return undefined;
      return (
        <>
          <button
            className="link-button"
            onClick={() => select({ kind: 'named', section: 'decisions', name })}
          >
            ‹ Decision: {humanize(name)}
          </button>
          <OptionInspector decision={name} option={option} />
        </>
      );
    }
    case 'npc':
    case 'player':
    case 'piece': {
      const piece = pieceFor(selection, project);
      return piece && <PieceInspector piece={piece} />;
    }
    case 'project':
      return undefined;
  }
}

function HelpLine(): ReactElement {
  const { label, text } = useHelp();
  return (
    <p className="help-line">
      {text ? (
        <>
          <b>{label}.</b> {text}
        </>
      ) : (
        'Point at a field to see what it does.'
      )}
    </p>
  );
}

export function InspectorPanel(): ReactElement {
  const selection = useView((state) => state.selection);
  const form = formFor(selection, useDerived());
  useEffect(() => clearHelp, [selection]);
  return (
    <>
      <VariantBanner />
      <div
        key={JSON.stringify(selection)}
        className="inspector"
        onKeyDown={(event) => event.key === 'Escape' && !event.isDefaultPrevented() && focusTree()}
        onPointerLeave={clearHelp}
      >
        {form ?? (
          <Section title="Project">
            <FieldRows fields={PROJECT_FIELDS} path={[]} />
            <p className="muted">
              Select a node, a line on the chart, or anything in the scene or the project panel to
              edit it here.
            </p>
          </Section>
        )}
      </div>
      <HelpLine />
    </>
  );
}
