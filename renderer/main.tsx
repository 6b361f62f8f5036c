import '@fontsource-variable/inter/index.css';
import './ui/themes.css';
import './ui/base.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followChecks } from './checks/results.js';
import { runShortcut } from './commands/run.js';
import { followUnsavedWork } from './files/drafts.js';
import { followDisk } from './files/on-disk.js';
import { openDroppedFiles, openInitialFile } from './files/open.js';
import { offerUnsavedWork } from './files/recovery.js';
import { stopAbandonedLink } from './link/session.js';
import { followDocument } from './sandbox/follow.js';
import { App } from './shell/App.js';
import { connectHost } from './shell/connect-host.js';
import { followTour, offerTourOnce } from './tour/progress.js';
import { followClipboardEvents } from './tree/actions/clipboard.js';
import { followTreeView } from './tree/tree-view.js';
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
