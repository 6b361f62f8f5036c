import type { ReactElement } from 'react';
import { useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { selectScene } from '../scene/actions.js';

export function SceneLink({ scene }: { scene: string }): ReactElement {
  const editor = useEditor();
  return (
    <button className="link-button" onClick={() => selectScene(editor, scene)}>
      ‹ Scene: {humanize(scene)}
    </button>
  );
}
