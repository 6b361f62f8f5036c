import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Editor } from '../../../core/editor/editor.js';
import { exportPictureOf } from '../../../core/files/export-file.js';
import { shownTree } from '../../../core/navigation/selected-node.js';
import { withVariant } from '../../../core/variants/tuned-nodes.js';
import { padded } from '../layout/geometry.js';
import { diagramOf } from '../machine/move-states.js';
import { currentLayout, openDiagram, treeViewStore } from '../view/tree-view.js';
import { DiagramDrawing, Picture, TreeDrawing } from './Picture.js';

const MARGIN = 24;

/** What the tree panel shows, in the theme that it shows it in. */
export function exportPicture(editor: Editor, kind: 'svg' | 'png'): Promise<void> {
  const derived = withVariant(editor.document.derived, editor.view.variant);
  const machine = openDiagram(editor);
  const drawn = machine ? diagramOf(editor, machine) : currentLayout(editor);
  const container = document.createElement('div');
  const root = createRoot(container);
  flushSync(() =>
    root.render(
      <Picture box={padded(drawn.bounds, MARGIN)}>
        {'arrows' in drawn ? (
          <DiagramDrawing diagram={drawn} derived={derived} />
        ) : (
          <TreeDrawing
            layout={drawn}
            derived={derived}
            folded={treeViewStore(editor).getState().folded}
          />
        )}
      </Picture>,
    ),
  );
  const svg = container.firstElementChild!.cloneNode(true) as Element;
  root.unmount();
  return exportPictureOf(editor, svg, kind, shownTree(editor));
}
