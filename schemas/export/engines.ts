/** Where each engine keeps a runtime, a brain and its bindings. */
import type { Engine, ExportSettings } from '../format/export.js';
import { pascalCase } from './bindings/csharp-syntax.js';

interface EngineLayout {
  /** What the engine's users call the runtime. */
  runtime: string;
  /** From the game's folder. */
  runtimeFolder: string;
  /** `name` is that of the project's file, which outlasts a rename in the editor. */
  paths: (name: string) => ExportSettings & { file: string };
}

export const ENGINES: Record<Engine, EngineLayout> = {
  godot: {
    runtime: 'addon',
    runtimeFolder: 'addons/switchpoint',
    paths: (name) => ({ file: `brains/${name}.brain.json`, gdscript: `brains/${name}_brain.gd` }),
  },
  unity: {
    runtime: 'package',
    runtimeFolder: 'Packages/com.switchpoint.runtime',
    paths: (name) => ({
      file: `Assets/Brains/${name}.brain.json`,
      csharp: `Assets/Brains/${pascalCase(name)}Brain.cs`,
    }),
  },
  javascript: {
    runtime: 'runtime',
    runtimeFolder: 'vendor/switchpoint',
    paths: (name) => ({ file: `brains/${name}.brain.json`, typescript: `brains/${name}.brain.ts` }),
  },
  csharp: {
    runtime: 'runtime',
    runtimeFolder: 'ThirdParty/Switchpoint',
    paths: (name) => ({
      file: `Brains/${name}.brain.json`,
      csharp: `Brains/${pascalCase(name)}Brain.cs`,
    }),
  },
};

export interface Game {
  engine: Engine;
  /** From the project's folder. */
  folder: string;
  withRuntime: boolean;
}

export function gameOf({ engine, game, runtime }: ExportSettings): Game | undefined {
  if (game === undefined) return undefined;
  if (engine === undefined) throw new Error(`The export names the game ${game}, but no engine.`);
  return { engine, folder: game, withRuntime: runtime !== false };
}

export interface RuntimeReport {
  /** `supplied`: the game gets it in another way. `held`: it needs an update that cannot be made. */
  state: 'new' | 'updated' | 'current' | 'supplied' | 'held';
  /** Why it is supplied or held, or what in it the user has changed. */
  remark?: string;
}

/** What an export did, or would do. Paths are as they were given. */
export interface ExportReport {
  /** The files that were not there before. */
  added: string[];
  stubs: string[];
  runtime?: RuntimeReport;
  /** The way to the game from the project's folder, however it was typed. */
  game?: string;
}
