// Unity ignores a file in a git package that has no .meta beside it.
// After adding, moving or removing one, run: node test/csharp/unity-metas.mjs
import { createHash } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PACKAGE = fileURLToPath(new URL('../../runtime/csharp', import.meta.url));

const IMPORTERS = {
  '.cs': 'MonoImporter',
  '.asmdef': 'AssemblyDefinitionImporter',
  '.md': 'TextScriptImporter',
  '.json': 'PackageManifestImporter',
};

/** What Unity sees, which is nothing whose name starts with a dot. */
export function visiblePaths(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path));
}

/** The text of each .meta by its path. A GUID follows from the path, so it never changes. */
export function expectedMetas(folder) {
  const assets = visiblePaths(folder).filter((path) => !path.endsWith('.meta'));
  return new Map(
    assets.map((path) => {
      const guid = createHash('sha256').update(`switchpoint/${path}`).digest('hex').slice(0, 32);
      const lines = [
        'fileFormatVersion: 2',
        `guid: ${guid}`,
        ...(statSync(join(folder, path)).isDirectory() ? ['folderAsset: yes'] : []),
        `${IMPORTERS[extname(path)] ?? 'DefaultImporter'}:`,
        '  externalObjects: {}',
        ...(path.endsWith('.cs') ? ['  serializedVersion: 2'] : []),
      ];
      return [`${path}.meta`, `${lines.join('\n')}\n`];
    }),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const path of visiblePaths(PACKAGE)) if (path.endsWith('.meta')) rmSync(join(PACKAGE, path));
  for (const [path, text] of expectedMetas(PACKAGE)) writeFileSync(join(PACKAGE, path), text);
}
