/** A build step: makes the static site from the built editor. */
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { mapValues } from 'remeda';
import { build, type Plugin } from 'rolldown';
import { ENGINE_TITLES } from '../../schemas/format/export.js';
import { FILES_META } from '../../schemas/host/site.js';
import { PAGE_POLICY } from '../files/editor-bundle.js';
import { packPath } from '../files/packed-runtimes.js';
import { noticesFor } from './notices.js';

const [EDITOR = 'dist/renderer', SITE = 'dist/site'] = process.argv.slice(2);
const ASSETS = join(SITE, 'assets');

const NODE_MODULES: Record<string, string> = {
  'node:crypto': './app/site/node/crypto.ts',
  'node:fs/promises': './app/site/node/fs.ts',
  'node:os': './app/site/node/os.ts',
  'node:path': 'pathe',
};

const hashOf = (content: Buffer | string, encoding: 'hex' | 'base64'): string =>
  createHash('sha256').update(content).digest(encoding);

/** Puts the browser's modules under app/files. */
function forBrowser(): Plugin {
  const namesakes = new Map(
    readdirSync('app/site/files').map((name) => [
      resolve('app/files', name.replace(/\.ts$/, '.js')),
      resolve('app/site/files', name),
    ]),
  );
  return {
    name: 'for-browser',
    resolveId(source, importer = '') {
      if (!source.startsWith('node:')) return namesakes.get(resolve(importer, '..', source));
      const standIn = NODE_MODULES[source];
      if (!standIn) throw new Error(`${importer} imports ${source}, which the site lacks.`);
      return this.resolve(standIn, resolve('package.json'));
    },
  };
}

/** A file in `assets` is named after its content, so that two releases never share a name. */
function copyPacks(): Record<string, string> {
  return mapValues(ENGINE_TITLES, (_, engine) => {
    const bytes = readFileSync(packPath(engine));
    const name = `${engine}-${hashOf(bytes, 'hex').slice(0, 8)}.zip`;
    writeFileSync(join(ASSETS, name), bytes);
    return name;
  });
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
cpSync(EDITOR, SITE, { recursive: true });
cpSync('LICENSE', join(SITE, 'LICENSE'));

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const files = await build({
  input: 'app/site/files-worker.ts',
  plugins: [forBrowser()],
  transform: {
    inject: { Buffer: ['buffer/index.js', 'Buffer'] },
    define: {
      PACKED: JSON.stringify({ version, names: copyPacks() }),
      // The disk may be one that ignores case.
      'process.platform': '"darwin"',
    },
  },
  output: { dir: ASSETS, entryFileNames: '[name]-[hash].js', format: 'iife', minify: true },
});

// A plain host sends no headers of ours.
const page = readFileSync(join(SITE, 'index.html'), 'utf8').replace(
  '<title>',
  `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />
    <meta name="${FILES_META}" content="./assets/${files.output[0].fileName}" />
    <title>`,
);
writeFileSync(join(SITE, 'index.html'), page);

const digest = hashOf(page, 'base64');
const offline = await build({
  input: 'app/site/service-worker.ts',
  transform: {
    define: {
      'process.env.NODE_ENV': '"production"',
      SITE_FILES: JSON.stringify([
        // While a release is being uploaded, a host may still give the old page.
        { url: 'index.html', revision: digest, integrity: `sha256-${digest}` },
        ...readdirSync(ASSETS).map((name) => ({ url: `assets/${name}`, revision: null })),
      ]),
    },
  },
  output: { file: join(SITE, 'service-worker.js'), format: 'iife', minify: true },
});

const modules = [files, offline].flatMap(({ output }) => output[0].moduleIds);
writeFileSync(join(SITE, 'licenses-of-workers.md'), noticesFor(modules, 'app/resources/notices'));
