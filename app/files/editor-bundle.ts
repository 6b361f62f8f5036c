import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** Monaco needs inline styles, workers, a font and `data:` images. Nothing needs another origin. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

/** The bundle is one page and a flat folder, so no path that fits this can lead out of it. */
const BUNDLE_PATH = /^\/(index\.html|assets\/\w[\w.-]*)$/;

export interface BundleFile {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
}

/** A file of the built editor, as the desktop app and the browser's server both send it. */
export async function readBundleFile(
  folder: string,
  urlPath: string,
): Promise<BundleFile | undefined> {
  const path = urlPath === '/' ? '/index.html' : urlPath;
  const type = CONTENT_TYPES[extname(path)];
  if (!type || !BUNDLE_PATH.test(path)) return undefined;
  const body = await readFile(join(folder, path)).catch(() => undefined);
  const headers = {
    'content-type': type,
    'content-security-policy': `${PAGE_POLICY}; frame-ancestors 'none'`,
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-cache',
  };
  return body && { body, headers };
}
