import { useEffect, type ReactElement } from 'react';
import { own } from '../../runtime/brain/format/own.js';
import { PROJECT_FIELDS } from '../../schemas/format/project.js';
import { useDerived, type Derived } from '../document/derived.js';
import { commentPath } from '../document/edits/canvas.js';
import { optionsOf } from '../document/edits/options.js';
import { humanize } from '../document/names.js';
import { select, selectedIds, useView, type Selection } from '../document/view.js';
import { selectedTransition } from '../machine/actions.js';
import { PieceInspector } from '../scene/forms/PieceInspector.js';
import { pieceFor } from '../scene/pieces.js';
import { focusTree } from '../tree/canvas-handle.js';
import { CrossoverInspector } from '../tuning/CrossoverInspector.js';
import { VariantBanner } from '../variants/VariantControls.js';
import { FieldRows } from './FieldRows.js';
import { clearHelp, useHelp } from './help.js';
import { Section } from './Layout.js';
import { NamedInspector } from './NamedInspector.js';
import { NodeInspector } from './NodeInspector.js';
import { OptionInspector } from './OptionInspector.js';
import { CommentInspector, SeveralNodesInspector } from './SelectionForms.js';
import { TransitionInspector } from './TransitionForms.js';
import './inspector.css';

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
