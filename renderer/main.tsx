import '@fontsource-variable/inter/index.css';
import './ui/themes.css';
import './ui/base.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { runShortcut } from './core/commands/keyboard.js';
import { followDocument } from './core/run/follow.js';
import { followChecks } from './features/checks/results.js';
import { followUnsavedWork } from './features/files/documents/drafts.js';
import { followDisk } from './features/files/documents/on-disk.js';
import { openDroppedFiles, openInitialFile } from './features/files/documents/open.js';
import { offerUnsavedWork } from './features/files/documents/recovery.js';
import { followTour, offerTourOnce } from './features/help/tour/progress.js';
import { stopAbandonedLink } from './features/link/session.js';
import { followClipboardEvents } from './features/trees/actions/clipboard.js';
import { followTreeView } from './features/trees/view/tree-view.js';
import { App } from './shell/App.js';
import { connectHost } from './shell/connect-host.js';
import { followTheme } from './ui/preferences.js';

followTheme();
followDocument();
followChecks();
followTreeView();
followTour();
followClipboardEvents();
connectHost();
window.addEventListener('keydown', runShortcut);
followUnsavedWork();
followDisk();
openDroppedFiles();
stopAbandonedLink();
void openInitialFile().then(offerUnsavedWork).then(offerTourOnce);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
