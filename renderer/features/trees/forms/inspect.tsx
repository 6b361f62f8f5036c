import { selectedIds } from '../../../core/document/selection.js';
import type { Inspector } from '../../../core/editor/feature.js';
import { commentPath } from '../../../core/edits/canvas.js';
import { transitionOf } from '../machine/actions.js';
import { NodeInspector } from './NodeInspector.js';
import { CommentInspector, SeveralNodesInspector } from './SelectionForms.js';
import { TransitionInspector } from './TransitionForms.js';

export const inspectCanvas: Inspector = (selection, derived) => {
  switch (selection.kind) {
    case 'node': {
      const [place, ...others] = selectedIds(selection).flatMap(
        (id) => derived.nodes.get(id) ?? [],
      );
      if (others.length > 0) return <SeveralNodesInspector count={others.length + 1} />;
      return place && <NodeInspector place={place} />;
    }
    case 'transition': {
      const chosen = transitionOf(selection, derived);
      return chosen && <TransitionInspector {...chosen} />;
    }
    case 'comment': {
      const path = commentPath(derived.project, selection.tree, selection.id);
      return path && <CommentInspector path={path} />;
    }
    default:
      return undefined;
  }
};
