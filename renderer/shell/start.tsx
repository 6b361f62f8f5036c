import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { runShortcut } from '../core/commands/keyboard.js';
import { Workbench } from '../core/editor/workbench.js';
import { offerUnsavedWork, openInitialFile } from '../features/files/index.js';
import { offerTourOnce } from '../features/help/index.js';
import { followTheme } from '../ui/preferences.js';
import { App } from './App.js';
import { listenToDesktop, reportToHost } from './connect-host.js';
import { Dock } from './layouts/dock.js';
import { FEATURES, PANELS } from './features.js';
import { createHost, findBridge } from './host/index.js';
import { viewMenu } from './view-menu.js';

async function greet(workbench: Workbench): Promise<void> {
  await openInitialFile(workbench);
  await offerUnsavedWork(workbench);
  offerTourOnce(workbench.editor);
}

export function startWindow(root: HTMLElement): void {
  followTheme();
  const [bridge, dock] = [findBridge(), new Dock(PANELS)];
  const workbench = new Workbench({
    host: createHost(bridge),
    panels: dock,
    features: [
      ...FEATURES,
      { menus: { View: viewMenu(dock) }, attach: (editor) => dock.follow(editor) },
      { attach: reportToHost },
    ],
  });
  for (const feature of FEATURES) feature.start?.(workbench);
  if (bridge) listenToDesktop(workbench, bridge);
  window.addEventListener('keydown', (event) => runShortcut(workbench.editor, event));
  void greet(workbench);
  createRoot(root).render(
    <StrictMode>
      <App workbench={workbench} dock={dock} />
    </StrictMode>,
  );
}
