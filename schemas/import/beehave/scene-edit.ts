/** A scene's nodes, and how a file's sections change them. */
import type { SourcePosition } from '../common/source.js';
import { attributeOf, type Section } from '../godot/file.js';
import { numberIn, type GodotValue } from '../godot/values.js';

/** Scenes share the nodes that they leave as they are, so an instance costs only its changes. */
export interface SceneNode {
  name: string;
  place: SourcePosition;
  type?: string;
  /** From Godot 4.6 on, other scenes find it by this after it was renamed or moved. */
  id?: number;
  properties: Map<string, GodotValue>;
  children: SceneNode[];
  /** The root of the scene that it is an instance of, while its own scene changes nothing in it. */
  original?: SceneNode;
  /** It is in a scene that could not be had, so only what was changed in it is known. */
  unknown?: { path: string; isLoop: boolean; isRoot: boolean };
  problems?: string[];
}

const RENAMED =
  'Another scene changes this node by a name that it no longer has. The change is kept here, but Godot may have lost it, so check that it is wanted.';

/** What every node has, and what says nothing about its behavior. */
export const isEngineProperty = (name: string): boolean =>
  /^(metadata\/|__meta__$|_import_path$|editor_description$|unique_name_in_owner$|pause_mode$|auto_translate_mode$|physics_interpolation_mode$|process_(mode|priority|physics_priority|thread_\w+)$)/.test(
    name,
  );

export function setProperties(node: SceneNode, { properties }: Section): void {
  for (const [name, value] of properties) {
    node.properties.set(name, value);
    if (!isEngineProperty(name)) node.original = undefined;
  }
}

/** Applies one file's sections. It copies a node of another scene before it changes it. */
export class SceneEdit {
  /** The nodes that are this scene's to change. */
  private readonly own = new Set<SceneNode>();
  private readonly childrenByName = new Map<SceneNode, Map<string, SceneNode>>();

  constructor(
    private readonly root: SceneNode,
    private readonly spend: (count: number, place: SourcePosition) => void,
  ) {}

  add(section: Section, node: SceneNode): void {
    const path = attributeOf(section, 'parent') ?? '.';
    const found = this.find(path.split('/'), section) ?? this.findByIds(section);
    if (!found)
      node.problems = [
        ...(node.problems ?? []),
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
    const id = numberIn(section.attributes.get('unique_id'));
    const node =
      this.find(path.split('/'), section) ??
      (id === undefined ? undefined : this.findByIds(section, id));
    if (node) setProperties(node, section);
    else if ([...section.properties.keys()].some((name) => !isEngineProperty(name))) {
      const nearest = this.find(path.split('/'), section, true)!;
      const message = `The scene changes "${attributeOf(section, 'name')}" below this node, but no node has that name now. Make the change again if it is still wanted.`;
      this.spend(nearest.problems?.length ?? 0, section);
      nearest.problems = [...(nearest.problems ?? []), message];
    }
  }

  /** The section's parent, or with `id` its own node, wherever that has gone. */
  private findByIds(section: Section, id?: number): SceneNode | undefined {
    const given = section.attributes.get('parent_id_path');
    const parents = given?.kind === 'numbers' ? given.numbers : [];
    // All but the last are the instances that lead to the parent.
    const ways =
      id === undefined ? [parents] : [parents, parents.slice(0, -1)].map((ids) => [...ids, id]);
    for (const ids of ways.filter(({ length }) => length > 0)) {
      let node: SceneNode | undefined = this.root;
      const steps: string[] = [];
      for (const each of ids) node &&= this.search(node, each, steps, section);
      const found = node && this.find(steps, section);
      if (!found) continue;
      if (!found.problems?.includes(RENAMED)) found.problems = [...(found.problems ?? []), RENAMED];
      found.original = undefined;
      return found;
    }
    return undefined;
  }

  /** The nearest node of that id below `top`. Adds the way there to `steps`. */
  private search(
    top: SceneNode,
    id: number,
    steps: string[],
    place: Section,
  ): SceneNode | undefined {
    const parents = new Map<SceneNode, SceneNode>([[top, top]]);
    for (const node of parents.keys()) {
      if (node.id === id && node !== top) {
        const way: string[] = [];
        for (let at = node; at !== top; at = parents.get(at)!) way.push(at.name);
        for (const name of way.reverse()) steps.push(name);
        return node;
      }
      this.spend(node.children.length, place);
      for (const child of node.children) if (!parents.has(child)) parents.set(child, node);
    }
    return undefined;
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
