import { create } from 'zustand';
import type { ToolName } from './tools.js';

interface SceneTool {
  tool: ToolName | 'select' | 'route' | 'throw';
  /** The route tool's first click starts a new route, and the later ones add to it. */
  hasBegun: boolean;
}

export const useSceneTool = create<SceneTool>(() => ({ tool: 'select', hasBegun: false }));

function sceneCanvas(): HTMLElement | null {
  return document.querySelector('.scene canvas');
}

export function isSceneFocused(): boolean {
  return document.activeElement === sceneCanvas();
}

export function focusScene(): void {
  sceneCanvas()?.focus();
}

export function pickTool(tool: SceneTool['tool']): void {
  useSceneTool.setState({ tool, hasBegun: false });
  focusScene();
}
