import { useEffect, type ReactElement } from 'react';
import { own } from '../../runtime/brain/format/own.js';
import { PROJECT_FIELDS } from '../../schemas/format/project.js';
import type { Derived } from '../core/document/derived.js';
import type { Selection } from '../core/document/selection.js';
import { useDerived, useEditor, useEditorStore, useView } from '../core/editor/hooks.js';
import type { Workbench } from '../core/editor/workbench.js';
import { FieldRows } from '../core/forms/FieldRows.js';
import { clearHelp, helpStore } from '../core/forms/help.js';
import { Section } from '../core/forms/Layout.js';
import { LibraryNote } from '../core/forms/LibraryNote.js';
import { VariantBanner } from '../core/forms/VariantControls.js';
import { focusTree } from '../core/navigation/tree-canvas.js';
import { editedInInspector } from '../core/wording/homes.js';
import { LibrariesForm, MoveButton } from '../features/libraries/index.js';
import '../core/forms/inspector.css';

/** Nothing if what was selected is gone. */
function formFor(
  { features }: Workbench,
  selection: Selection,
  derived: Derived,
): ReactElement | undefined {
  if (
    selection.kind === 'named' &&
    !own<object>(derived.project[selection.section], selection.name)
  )
    return undefined;
  return features.map(({ inspector }) => inspector?.(selection, derived)).find(Boolean);
}

function HelpLine(): ReactElement {
  const { label, text } = useEditorStore(helpStore);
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
  const editor = useEditor();
  const selection = useView((state) => state.selection);
  const derived = useDerived();
  const form = formFor(editor.workbench, selection, derived);
  useEffect(() => () => clearHelp(editor), [editor, selection]);
  return (
    <>
      <VariantBanner />
      <LibraryNote edited={editedInInspector(selection, derived)} />
      <div
        key={JSON.stringify(selection)}
        className="inspector"
        onKeyDown={(event) =>
          event.key === 'Escape' && !event.isDefaultPrevented() && focusTree(editor)
        }
        onPointerLeave={() => clearHelp(editor)}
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
        {form ? <MoveButton /> : <LibrariesForm />}
      </div>
      <HelpLine />
    </>
  );
}
