/** Puts a scene's nodes together as Godot does, with its instances and what it changes in them. */
import { refuse, type SourceFile, type SourcePosition } from '../common/source.js';
import type { Sources } from '../common/sources.js';
import { attributeOf, readGodot, type Section } from '../godot/file.js';
import { resourceAt } from '../godot/resources.js';
import { numberIn } from '../godot/values.js';
import { SceneEdit, setProperties, type SceneNode } from './scene-edit.js';

/** How many children and properties may be copied or moved, for all the instances together. */
const MOST_COPIED = 5_000_000;

export class Scenes {
  /** Each scene's root. A scene comes after those that it holds. */
  readonly roots = new Map<SourceFile, SceneNode | undefined>();
  /** The paths of instanced scenes that are not at hand. */
  readonly missing = new Set<string>();
  private readonly open = new Set<SourceFile>();
  private copied = 0;

  constructor(private readonly sources: Sources) {}

  async load(file: SourceFile): Promise<SceneNode | undefined> {
    if (this.roots.has(file)) return this.roots.get(file);
    this.open.add(file);
    const [first, ...rest] = readGodot(file).sections.filter(({ tag }) => tag === 'node');
    const root = first && (await this.create(first));
    const scene = root && new SceneEdit(root, (count, place) => this.spend(count, place));
    for (const section of rest) {
      const isNew = ['type', 'instance', 'instance_placeholder'].some((name) =>
        section.attributes.has(name),
      );
      if (isNew) scene!.add(section, await this.create(section));
      else scene!.change(section);
    }
    this.open.delete(file);
    this.roots.set(file, root);
    return root;
  }

  private spend(count: number, place: SourcePosition): void {
    this.copied += count;
    if (this.copied > MOST_COPIED)
      refuse(place, `Changes to instanced scenes may touch ${MOST_COPIED} nodes and properties.`);
  }

  private async create(section: Section): Promise<SceneNode> {
    const node: SceneNode = {
      name: attributeOf(section, 'name') ?? '',
      place: section,
      type: attributeOf(section, 'type'),
      id: numberIn(section.attributes.get('unique_id')),
      properties: new Map(),
      children: [],
    };
    const instance = section.attributes.get('instance');
    const path = instance
      ? (readGodot(section.file).pathOf(instance) ?? '')
      : attributeOf(section, 'instance_placeholder');
    if (path !== undefined) {
      const file = path.endsWith('.tscn') && (await resourceAt(this.sources, path, section.file));
      const isLoop = !!file && this.open.has(file);
      const root = file && !isLoop ? await this.load(file) : undefined;
      if (!file && path.endsWith('.tscn')) this.missing.add(path);
      if (root) {
        this.spend(root.properties.size, section);
        Object.assign(node, root, { name: node.name, id: node.id, place: section });
        node.properties = new Map(root.properties);
        node.original = root.original ?? root;
      } else node.unknown = { path, isLoop, isRoot: true };
    }
    setProperties(node, section);
    return node;
  }
}
