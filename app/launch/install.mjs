// Installs the dependencies if any is missing or out of date. It runs before there is a compiler,
// so it is JavaScript, with its types in comments.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

/**
 * @param {string} path
 * @returns {unknown}
 */
function readJson(path) {
  const url = new URL(path, root);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')) : {};
}

/** @typedef {{ version?: string, optional?: boolean }} Package */

const lock = /** @type {{ packages: Record<string, Package> }} */ (readJson('package-lock.json'));

const isInstalled = Object.entries(lock.packages)
  .filter(([path, { optional }]) => path !== '' && !optional)
  .every(
    ([path, { version }]) =>
      /** @type {Package} */ (readJson(`${path}/package.json`)).version === version,
  );

if (!isInstalled) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  });
  process.exitCode = status ?? 1;
}
