import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { currentDerived } from '../../document/derived.js';
import type { Machine } from '../../document/edits/states.js';
import { exportPictureOf } from '../../export/file.js';
import { layOutDiagram } from '../../machine/diagram.js';
import { activeVariant } from '../../variants/active.js';
import { withVariant } from '../../variants/tuned-nodes.js';
import { padded } from '../layout/geometry.js';
import { currentLayout, openDiagram, shownTree, useTreeView } from '../tree-view.js';
import { DiagramDrawing, Picture, TreeDrawing } from './Picture.js';

const MARGIN = 24;

/** What the tree panel shows, in the theme that it shows it in. */
export function exportPicture(kind: 'svg' | 'png'): Promise<void> {
  const derived = withVariant(currentDerived(), activeVariant());
  const machine = openDiagram();
  const drawn = machine
    ? layOutDiagram(derived.nodes.get(machine.id)!.node as Machine)
    : currentLayout();
  const container = document.createElement('div');
  const root = createRoot(container);
  flushSync(() =>
    root.render(
      <Picture box={padded(drawn.bounds, MARGIN)}>
        {'arrows' in drawn ? (
          <DiagramDrawing diagram={drawn} derived={derived} />
        ) : (
          <TreeDrawing layout={drawn} derived={derived} folded={useTreeView.getState().folded} />
        )}
      </Picture>,
    ),
  );
  const svg = container.firstElementChild!.cloneNode(true) as Element;
  root.unmount();
  return exportPictureOf(svg, kind, shownTree());
}
