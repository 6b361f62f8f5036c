import { app, Menu } from 'electron';
import { confinePages, servePage } from './page.js';
import { SystemRequests } from './system-requests.js';
import { openEditorWindow } from './window.js';

const requests = SystemRequests.claim();
if (requests) {
  confinePages();
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => {
    servePage();
    return openEditorWindow(requests);
  });
} else {
  console.log('Switchpoint is already open, and carries on in that window.');
  app.quit();
}
