/** Puts a scene's nodes together as Godot does, with its instances and what it changes in them. */
import { refuse, type SourceFile, type SourcePosition } from '../common/source.js';
import type { Sources } from '../common/sources.js';
import { attributeOf, readGodot, type Section } from '../godot/file.js';
import type { GodotValue } from '../godot/values.js';

/** Scenes share the nodes that they leave as they are, so an instance costs only its changes. */
export interface SceneNode {
  name: string;
  place: SourcePosition;
  type?: string;
  properties: Map<string, GodotValue>;
  children: SceneNode[];
  /** The root of the scene that it is an instance of, while its own scene changes nothing in it. */
  original?: SceneNode;
  /** It is in a scene that could not be had, so only what was changed in it is known. */
  unknown?: { path: string; isLoop: boolean; isRoot: boolean };
  problems?: string[];
}

/** How many children and properties may be copied or moved, for all the instances together. */
const MOST_COPIED = 5_000_000;

/** What every node has, and what says nothing about its behavior. */
export const isEngineProperty = (name: string): boolean =>
  /^(metadata\/|__meta__$|_import_path$|editor_description$|unique_name_in_owner$|pause_mode$|auto_translate_mode$|physics_interpolation_mode$|process_(mode|priority|physics_priority|thread_\w+)$)/.test(
    name,
  );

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
      properties: new Map(),
      children: [],
    };
    const instance = section.attributes.get('instance');
    const path = instance
      ? (readGodot(section.file).pathOf(instance) ?? '')
      : attributeOf(section, 'instance_placeholder');
    if (path !== undefined) {
      const file = path.endsWith('.tscn') && (await this.sources.resource(path, section.file));
      const isLoop = !!file && this.open.has(file);
      const root = file && !isLoop ? await this.load(file) : undefined;
      if (!file && path.endsWith('.tscn')) this.missing.add(path);
      if (root) {
        this.spend(root.properties.size, section);
        Object.assign(node, root, { name: node.name, place: section });
        node.properties = new Map(root.properties);
        node.original = root.original ?? root;
      } else node.unknown = { path, isLoop, isRoot: true };
    }
    setProperties(node, section);
    return node;
  }
}

function setProperties(node: SceneNode, { properties }: Section): void {
  for (const [name, value] of properties) {
    node.properties.set(name, value);
    if (!isEngineProperty(name)) node.original = undefined;
  }
}

/** Applies one file's sections. It copies a node of another scene before it changes it. */
class SceneEdit {
  /** The nodes that are this scene's to change. */
  private readonly own = new Set<SceneNode>();
  private readonly childrenByName = new Map<SceneNode, Map<string, SceneNode>>();

  constructor(
    private readonly root: SceneNode,
    private readonly spend: (count: number, place: SourcePosition) => void,
  ) {}

  add(section: Section, node: SceneNode): void {
    const path = attributeOf(section, 'parent') ?? '.';
    const found = this.find(path.split('/'), section);
    if (!found)
      node.problems = [
        `Its parent "${path}" is no longer in the scene, so it is under the scene's root, as in Godot. Move it to its place.`,
      ];
    const parent = found ?? this.root;
    this.named(parent, section).set(node.name, node);
    this.own.add(node);
    const index = Number(attributeOf(section, 'index') ?? -1);
    if (index >= 0 && index < parent.children.length) {
      this.spend(parent.children.length - index, section);
      parent.children.splice(index, 0, node);
    } else parent.children.push(node);
  }

  change(section: Section): void {
    const path = `${attributeOf(section, 'parent') ?? '.'}/${attributeOf(section, 'name')}`;
    const node = this.find(path.split('/'), section);
    if (node) setProperties(node, section);
    else if ([...section.properties.keys()].some((name) => !isEngineProperty(name))) {
      const nearest = this.find(path.split('/'), section, true)!;
      const message = `The scene changes "${attributeOf(section, 'name')}" below this node, but no node has that name now. Make the change again if it is still wanted.`;
      this.spend(nearest.problems?.length ?? 0, section);
      nearest.problems = [...(nearest.problems ?? []), message];
    }
  }

  private find(steps: string[], place: Section, orNearest = false): SceneNode | undefined {
    let node = this.root;
    for (const name of steps.filter((step) => step !== '.')) {
      const children = this.named(node, place);
      let child = children.get(name);
      if (!child && !node.unknown) return orNearest ? node : undefined;
      if (!child) {
        const unknown = { ...node.unknown!, isRoot: false };
        child = { name, place, properties: new Map(), children: [], unknown };
        node.children.push(child);
      } else if (!this.own.has(child)) {
        this.spend(node.children.length + child.properties.size, place);
        const index = node.children.indexOf(child);
        child = node.children[index] = { ...child, properties: new Map(child.properties) };
      }
      this.own.add(child);
      children.set(name, child);
      node = child;
    }
    return node;
  }

  /** For a node whose children are about to change. */
  private named(node: SceneNode, place: SourcePosition): Map<string, SceneNode> {
    if (!this.childrenByName.has(node)) {
      this.spend(node.children.length, place);
      node.children = [...node.children];
      node.original = undefined;
      this.childrenByName.set(node, new Map(node.children.map((child) => [child.name, child])));
    }
    return this.childrenByName.get(node)!;
  }
}
