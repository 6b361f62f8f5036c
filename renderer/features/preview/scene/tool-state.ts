import type { Vector2 } from '../../../../runtime/senses/vector.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import type { RouteDrawing } from './route-drawing.js';
import type { ToolName } from './tools.js';

interface SceneTool {
  tool: ToolName | 'select' | 'route' | 'throw';
  /** What the route tool's clicks have drawn so far. */
  route?: RouteDrawing;
  /** Being dragged round pieces, to select them. */
  box?: { from: Vector2; to: Vector2 };
  /** How far the selected bodies are being dragged. The run puts them there on the drop. */
  carriedBy?: Vector2;
}

export const sceneToolStore = editorStore<SceneTool>(() => ({ tool: 'select' }));

function sceneCanvas(): HTMLElement | null {
  return document.querySelector('.scene canvas');
}

export function isSceneFocused(): boolean {
  return document.activeElement === sceneCanvas();
}

export function focusScene(): void {
  sceneCanvas()?.focus();
}

export function pickTool(editor: Editor, tool: SceneTool['tool']): void {
  sceneToolStore(editor).setState({ tool, route: undefined });
  focusScene();
}
