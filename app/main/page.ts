/** Where the editor's page comes from, and all that it is kept from doing. */
import { join } from 'node:path';
import { app, protocol, session, shell } from 'electron';
import { readBundleFile } from '../files/editor-bundle.js';

const SCHEME = 'switchpoint';
const REACT_FLOW_SITE = 'https://reactflow.dev/';

/** `npm run dev` serves the page itself, with hot reloading. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = new URL(DEV_SERVER ?? `${SCHEME}://editor/`).href;

/** Must be called before the app is ready. */
export function confinePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(({ url }) => {
      // The canvas credits React Flow with the page's one link, which the system's browser follows.
      if (url.startsWith(REACT_FLOW_SITE)) shell.openExternal(REACT_FLOW_SITE).catch(console.error);
      return { action: 'deny' };
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isHotReload = DEV_SERVER !== undefined && event.url === PAGE_URL;
      if (!isHotReload) event.preventDefault();
    });
  });
}

export function servePage(): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) =>
    grant(false),
  );
  session.defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would fetch dictionaries, and the app never goes online.
  session.defaultSession.setSpellCheckerLanguages([]);
  protocol.handle(SCHEME, async (request) => {
    const file = await readBundleFile(
      join(import.meta.dirname, '../renderer'),
      new URL(request.url).pathname,
    );
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response(null, { status: 404 });
  });
}
