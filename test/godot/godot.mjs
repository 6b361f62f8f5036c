// Runs scripts in real Godot, in a temporary project that holds a copy of the addon.
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

export const GODOT = process.env.GODOT || 'godot';

/** The full path of a file or folder of the repository. */
export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const ADDON = inRepository('runtime/godot/addons/switchpoint');

/** Godot reports these and still exits with 0. */
const FAULT = /SCRIPT ERROR|Parse Error|Failed to load script|(leaked|still in use) at exit/i;

/**
 * Starts Godot. `done` gives `{ stdout, stderr, errors, warnings }`, the last two being what was
 * pushed. It rejects on a script error, a leak, an exit code other than 0, or the time limit.
 */
export function startGodot(args, { seconds = 120, env = {} } = {}) {
  const child = spawn(GODOT, args, { env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  let fault;
  const stop = (reason) => {
    fault ??= reason;
    child.kill('SIGKILL');
  };
  const limit = setTimeout(() => stop(`did not end within ${seconds} s`), seconds * 1000);
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // A script that breaks never reaches its `quit`. The wait lets Godot say where it broke.
  child.stderr.on('data', (text) => {
    if (FAULT.test(text)) setTimeout(() => stop('reported a fault'), 2000).unref();
  });

  const done = new Promise((resolve, reject) => {
    child.on('error', (error) => {
      clearTimeout(limit);
      reject(new Error(`Godot 4 did not start. Put it on the PATH or set GODOT: ${error.message}`));
    });
    child.on('close', (code, signal) => {
      clearTimeout(limit);
      const [stdout, stderr] = [output.stdout, output.stderr].map(stripVTControlCharacters);
      if (FAULT.test(stderr)) fault = 'reported a fault';
      if (code !== 0) fault ??= `ended with ${code ?? signal}`;
      const pushed = (kind) =>
        [...stderr.matchAll(new RegExp(`^${kind}: (.*)$`, 'gm'))].map(([, message]) => message);
      const cause = stderr.slice(stderr.lastIndexOf('\n', stderr.search(FAULT)) + 1);
      if (!fault) resolve({ stdout, stderr, errors: pushed('ERROR'), warnings: pushed('WARNING') });
      else reject(new Error(`Godot ${fault}.\n${cause.slice(0, 6000)}\n${stdout.slice(-3000)}`));
    });
  });
  return { child, done };
}

/**
 * Makes and imports a project, which takes some seconds, so share one between a file's tests.
 * - `copy`: by path in the project (`.` for its root), a file or folder of the repository.
 * - `files`: by path in the project, the text to write.
 * - `settings`: the text of project.godot, unless `copy` or `files` brings one.
 * - `addonAt`: where the addon goes.
 * - `isEmpty`: it has only its project.godot, and is not imported.
 */
export async function createProject(options = {}) {
  const { copy = {}, files = {}, settings = '', addonAt = 'addons/switchpoint' } = options;
  const home = mkdtempSync(join(tmpdir(), 'switchpoint-godot-'));
  const folder = join(home, 'project');
  // Keeps the editor's settings and `user://` apart from those of whoever runs the tests.
  const env = { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const godot = (args, limits = {}) =>
    startGodot(['--headless', '--no-header', '--path', folder, ...args], {
      ...limits,
      env: { ...env, ...limits.env },
    });
  const project = {
    folder,
    env,
    /** Starts Godot in the project, with any arguments. */
    godot,
    write(path, text) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    },
    /** Needed again only after a new `class_name` or asset. */
    import: () => godot(['--import'], { seconds: 300 }).done,
    /** Starts a script that extends SceneTree. `args` are its `OS.get_cmdline_user_args()`. */
    start: (script, { args = [], ...limits } = {}) =>
      godot(['--script', script, '--', ...args], limits),
    run: (script, settings) => project.start(script, settings).done,
    remove: () => rmSync(home, { recursive: true, force: true }),
  };

  try {
    project.write('project.godot', `config_version=5\n${settings}\n`);
    if (options.isEmpty) return project;
    for (const [to, from] of Object.entries(copy))
      cpSync(inRepository(from), join(folder, to), { recursive: true, dereference: true });
    cpSync(ADDON, join(folder, addonAt), { recursive: true });
    for (const [path, text] of Object.entries(files)) project.write(path, text);
    await project.import();
  } catch (error) {
    project.remove();
    throw error;
  }
  return project;
}
