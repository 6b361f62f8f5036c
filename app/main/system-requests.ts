import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { fileOnCommandLine } from './command-line.js';
import { DEV_SERVER } from './page.js';

const handoverSchema = z.object({ file: z.string() });

/** The files that the system asks the app to open: by command line, a second start, or Finder. */
export class SystemRequests {
  private window: BrowserWindow | undefined;
  private openInPage: ((path: string) => void) | undefined;

  private constructor(private initialFile: string | undefined) {
    app.on('second-instance', (_event, _argv, _folder, handover) =>
      this.receive(handoverSchema.safeParse(handover).data?.file),
    );
    // On macOS, this may come before the app is ready.
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.receive(path);
    });
  }

  /**
   * Returns nothing if the app already runs with this profile. That one then has this one's file.
   */
  static claim(): SystemRequests | undefined {
    // Each instance reads its own command line, since Chromium reorders the one that it hands over.
    const file = fileOnCommandLine(process, process.cwd());
    // `npm run dev` starts the new app while the old one is still closing.
    const isFirst = DEV_SERVER !== undefined || app.requestSingleInstanceLock(file ? { file } : {});
    return isFirst ? new SystemRequests(file) : undefined;
  }

  attach(window: BrowserWindow): void {
    this.window = window;
    window.webContents.on('render-process-gone', () => (this.openInPage = undefined));
  }

  /** For a page that has started: gives the file to begin with, and hands over each later one. */
  connect(openInPage: (path: string) => void): string | undefined {
    this.openInPage = openInPage;
    return this.initialFile;
  }

  private receive(path: string | undefined): void {
    if (this.window?.isDestroyed()) return;
    if (this.window?.isMinimized()) this.window.restore();
    this.window?.show();
    if (path === undefined) return;
    if (this.openInPage) this.openInPage(path);
    else this.initialFile = path;
  }
}
