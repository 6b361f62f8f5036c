/** Finds the other files and the scripts that trees name, so that converting them need not wait. */
import { refuse, type SourceFile, type SourcePosition } from '../common/source.js';
import type { Sources } from '../common/sources.js';
import { attributeOf, readGodot, type Section } from '../godot/file.js';
import { resourceAt } from '../godot/resources.js';
import type { GameScript, GameScripts, ScriptSource } from '../godot/scripts.js';
import { textOf, type GodotValue } from '../godot/values.js';

/** A tree, a task, a plan or a parameter. Each may be embedded, or have a file of its own. */
export interface Resource extends SourcePosition {
  type: string;
  properties: Map<string, GodotValue>;
  isEmbedded: boolean;
  script?: GameScript;
  /** The properties that name a variable which its script sets. */
  outputs?: Set<string>;
}

const LIMBO_TYPE = /^(BehaviorTree$|BlackboardPlan$|B[BT][A-Z])/;

/** Godot saves each task once. A file that shares them could make any amount of text from a little. */
const MOST_REPEATED = 16_000_000;

function outputsOf(code: string): Set<string> {
  const calls = code.matchAll(/\bset_?var\(\s*([\p{L}\p{N}_]+)/giu);
  return new Set(Array.from(calls, ([, property]) => property!));
}

export class Resources {
  readonly all: Resource[] = [];
  private readonly bySection = new Map<Section, Resource | undefined>();
  private readonly used = new Set<Resource>();
  private readonly outputs = new Map<GameScript, Set<string>>();
  private repeated = 0;

  constructor(
    private readonly sources: Sources,
    private readonly scripts: GameScripts,
  ) {}

  async load(given: SourceFile[]): Promise<void> {
    const files = new Set(given);
    const links = new Map<Section, SourceFile>();
    const mains = new Map<SourceFile, Resource>();
    for (const source of files) {
      const file = readGodot(source);
      for (const section of file.sections) {
        if (section.tag === 'ext_resource') {
          const other = await this.linkedFile(section);
          if (other) links.set(section, other);
          if (other) files.add(other);
        } else if (section.tag === 'resource') mains.set(source, this.add(section, file.heading));
        else if (section.tag === 'sub_resource') this.add(section, section);
      }
    }
    for (const [section, source] of links) this.bySection.set(section, mains.get(source));
    const children = new Set(this.all.flatMap((each) => this.listed(each, 'children')));
    for (const resource of this.all)
      if (resource.type.startsWith('BT') || children.has(resource)) await this.addScript(resource);
  }

  /** Nothing if the value is no resource, or if its file is missing. */
  of(value: GodotValue | undefined): Resource | undefined {
    const section = value && readGodot(value.file).resolve(value);
    return section && this.bySection.get(section);
  }

  /** The same, for a resource whose properties are about to be copied. */
  use(value: GodotValue | undefined): Resource | undefined {
    const resource = this.of(value);
    if (!resource) return undefined;
    if (this.used.has(resource))
      for (const [name, { offset, end }] of resource.properties)
        this.repeated += name.length + end - offset;
    this.used.add(resource);
    if (this.repeated > MOST_REPEATED)
      refuse(value!, 'Resources that are used more than once may add up to 16 MB.');
    return resource;
  }

  private listed({ properties }: Resource, name: string): (Resource | undefined)[] {
    const list = properties.get(name);
    return list?.kind === 'array' ? list.items.map((item) => this.of(item)) : [];
  }

  private add(section: Section, heading: Section): Resource {
    const { file, offset, properties } = section;
    const type = attributeOf(heading, 'type') ?? '';
    const resource = { file, offset, properties, type, isEmbedded: section === heading };
    this.bySection.set(section, resource);
    this.all.push(resource);
    return resource;
  }

  private async linkedFile(section: Section): Promise<SourceFile | undefined> {
    const path = attributeOf(section, 'path');
    const isWanted = path?.endsWith('.tres') && LIMBO_TYPE.test(attributeOf(section, 'type') ?? '');
    return isWanted ? resourceAt(this.sources, path!, section.file) : undefined;
  }

  private async addScript(task: Resource): Promise<void> {
    const source = this.scriptSourceOf(task);
    if (!source) return;
    const script = (task.script = await this.scripts.of(source, task));
    if (script.isAtHand && !this.outputs.has(script)) {
      const code =
        'code' in source
          ? source.code
          : (await this.sources.resource(source.path, task.file))?.text;
      this.outputs.set(script, outputsOf(code ?? ''));
    }
    task.outputs = this.outputs.get(script);
  }

  private scriptSourceOf(task: Resource): ScriptSource | undefined {
    const value = task.properties.get('script');
    if (!value || value.kind === 'null') return undefined;
    const file = readGodot(task.file);
    const path = file.pathOf(value);
    if (path !== undefined) return { path };
    const code = textOf(file.resolve(value)?.properties.get('script/source')) ?? '';
    const name =
      textOf(this.of(value)?.properties.get('resource_name')) ||
      textOf(task.properties.get('custom_name')) ||
      'Task';
    const id = value.kind === 'reference' ? value.id : String(value.offset);
    return { code, id, name };
  }
}
