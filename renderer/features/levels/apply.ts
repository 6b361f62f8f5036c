import type { SceneDefinition } from '../../../runtime/design-time/sandbox/format/scene.js';
import { isDeepEqual } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import type { Editor } from '../../core/editor/editor.js';
import { goTo } from '../../core/navigation/places.js';
import { fitScene } from '../preview/index.js';

/** One undo step. Returns false if the scene is so already. */
export function applyScene(editor: Editor, name: string, scene: SceneDefinition): boolean {
  const before = own(editor.project.scenes, name);
  const isResized = !isDeepEqual(before?.bounds, scene.bounds);
  if (isDeepEqual(before, scene)) return false;
  editor.document.write(['scenes', name], scene);
  // A selected wall is known by its place in the list, which now holds another.
  goTo(editor, { kind: 'named', section: 'scenes', name });
  if (isResized) fitScene(editor);
  return true;
}
