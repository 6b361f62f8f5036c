/** A game's own scripts: what each is called here, and what it declares with all that it extends. */
import { capitalize, toSnakeCase } from 'remeda';
import type { ProjectBuilder } from '../common/builder.js';
import { baseName, type SourceFile, type SourcePosition } from '../common/source.js';
import type { Sources } from '../common/sources.js';
import {
  readCSharp,
  readGdScript,
  type Declarations,
  type ExportedProperty,
} from './declarations.js';
import { resourceAt } from './resources.js';

export type { ExportedProperty };

/** A script's file, or the code of one that is embedded, with its id there and a name to go by. */
export type ScriptSource = { path: string } | { code: string; id: string; name: string };

export interface GameScript {
  /** For its action, condition or custom node. No other script has it. */
  readonly name: string;
  /** What it extends, nearest first: names of classes, and paths of scripts. Empty without its text. */
  bases: string[];
  /** Its own and those that it inherits, as far as their text is at hand. */
  properties: Map<string, ExportedProperty>;
  methods: Set<string>;
  mentionsRunning: boolean;
  isAtHand: boolean;
}

const MOST_BASES = 32;

/** The tools' own classes are known to their importers, and their properties are not the game's. */
const isToolScript = (path: string): boolean => /(^|\/)addons\/(beehave|limboai)\//i.test(path);
const isPath = (base: string): boolean => /[./]/.test(base);
const pascalCase = (text: string): string =>
  text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map((word) => capitalize(word))
    .join('');

/** A `res://` path, from one that may be relative to a script or a scene. */
export function resourcePath(path: string, from: string): string {
  if (path.includes('://')) return path;
  const steps = from.replace('res://', '').split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return `res://${steps.join('/')}`;
}

const scriptsByImport = new WeakMap<ProjectBuilder, GameScripts>();

/** One for each import, so that names stay apart across tools. */
export function gameScripts(sources: Sources, builder: ProjectBuilder): GameScripts {
  if (!scriptsByImport.has(builder))
    scriptsByImport.set(builder, new GameScripts(sources, builder));
  return scriptsByImport.get(builder)!;
}

export class GameScripts {
  private readonly scripts = new Map<string, Promise<GameScript>>();
  private readonly declarations = new Map<SourceFile, Declarations>();
  private readonly taken = new Set<string>();
  private readonly serials = new Map<string, number>();
  private classes: Map<string | undefined, SourceFile> | undefined;

  constructor(
    private readonly sources: Sources,
    private readonly builder: ProjectBuilder,
  ) {}

  /** `place` is in the file that uses it. One script always gives the same object. */
  of(source: ScriptSource, place: SourcePosition): Promise<GameScript> {
    const key = 'path' in source ? source.path : `${place.file.path}::${source.id}`;
    if (!this.scripts.has(key)) this.scripts.set(key, this.load(source, place));
    return this.scripts.get(key)!;
  }

  /**
   * A name that no other script or scene has: the class's name, or else the file's, such as
   * `FaceTarget` for `face_target.gd`. If that is taken, its folder's name goes in front.
   */
  claimName(path: string, place: SourcePosition, className?: string): string {
    const wanted = className ?? (pascalCase(baseName(path).replace(/\.\w+$/, '')) || 'Task');
    const folder = pascalCase(path.replace('res://', '').split('/').at(-2) ?? '');
    const stem = this.taken.has(wanted) ? folder + wanted : wanted;
    let name = stem;
    while (this.taken.has(name)) {
      this.serials.set(stem, (this.serials.get(stem) ?? 1) + 1);
      name = `${stem}${this.serials.get(stem)}`;
    }
    this.taken.add(name);
    if (name !== wanted)
      this.builder.report.add(place, `"${wanted}" is taken, so ${path} is named "${name}".`);
    return name;
  }

  private async load(source: ScriptSource, place: SourcePosition): Promise<GameScript> {
    const path = 'path' in source ? source.path : source.name.replace(/[\\/.]/g, ' ');
    const own = 'path' in source ? await this.read(path, place) : readGdScript(source.code);
    const chain = own ? [own] : [];
    const bases: string[] = [];
    for (let from = path, base = own?.extends; base && bases.length < MOST_BASES;) {
      if (isPath(base)) base = from = resourcePath(base, from);
      bases.push(base);
      if (isToolScript(base)) break;
      const next = isPath(base)
        ? await this.read(base, place)
        : await this.readClass(base, from, place);
      if (!next || chain.includes(next)) break;
      chain.unshift(next);
      base = next.extends;
    }
    let name: string | undefined;
    const claim = (): string => (name ??= this.claimName(path, place, own?.className));
    return {
      // Only a script that becomes a node takes a name.
      get name() {
        return claim();
      },
      bases,
      properties: new Map(chain.flatMap(({ properties }) => [...properties])),
      methods: new Set(chain.flatMap(({ methods }) => [...methods])),
      mentionsRunning: chain.some(({ mentionsRunning }) => mentionsRunning),
      isAtHand: own !== undefined,
    };
  }

  private async read(path: string, place: SourcePosition): Promise<Declarations | undefined> {
    if (!/\.(gd|cs)$/i.test(path)) return undefined;
    const file = await resourceAt(this.sources, path, place.file);
    return file && this.declaredIn(file);
  }

  /** It is among the given files, or beside the script that extends it, in a file of its name. */
  private async readClass(
    name: string,
    from: string,
    place: SourcePosition,
  ): Promise<Declarations | undefined> {
    this.classes ??= new Map(
      this.sources.files
        .filter(({ path }) => /\.(gd|cs)$/i.test(path) && !isToolScript(path.replaceAll('\\', '/')))
        .map((file) => [this.declaredIn(file).className, file]),
    );
    const given = this.classes.get(name);
    if (given) return this.declaredIn(given);
    if (isToolScript(from)) return undefined;
    const guesses = from.endsWith('.cs')
      ? [`${name}.cs`]
      : [`${toSnakeCase(name)}.gd`, `${name}.gd`];
    for (const guess of guesses) {
      const found = await this.read(resourcePath(guess, from), place);
      if (found?.className === name) return found;
    }
    return undefined;
  }

  private declaredIn(file: SourceFile): Declarations {
    const read = /\.cs$/i.test(file.path) ? readCSharp : readGdScript;
    if (!this.declarations.has(file)) this.declarations.set(file, read(file.text));
    return this.declarations.get(file)!;
  }
}
