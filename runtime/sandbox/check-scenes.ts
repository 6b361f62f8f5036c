import { own } from '../brain/json.js';
import type { Path, Problem } from '../brain/problems.js';
import { unknownName } from '../brain/suggest.js';
import { mismatch, TYPE_NAMES } from '../brain/values.js';
import { direction } from '../senses/vector.js';
import { FACTS } from './facts.js';
import { SIGHT_DEFAULTS, type NpcDefinition, type PlayableProject } from './scene.js';

class SceneChecker {
  readonly problems: Problem[] = [];

  constructor(private readonly project: PlayableProject) {}

  bindings(): void {
    const { blackboard, actions, bindings } = this.project;
    for (const [name, { fact }] of Object.entries(bindings?.keys ?? {})) {
      const path = ['bindings', 'keys', name];
      const key = this.find('key', blackboard, name, path);
      const { type } = FACTS[fact];
      if (key && key.type !== type) {
        this.report(
          `"${name}" holds ${TYPE_NAMES[key.type]}, but its sandbox fact is ${TYPE_NAMES[type]}.`,
          path,
        );
      }
    }
    for (const [name, { effects }] of Object.entries(bindings?.actions ?? {})) {
      this.find('action', actions, name, ['bindings', 'actions', name]);
      for (const keyName of Object.keys(effects ?? {})) {
        const path = ['bindings', 'actions', name, 'effects', keyName];
        const key = this.find('key', blackboard, keyName, path);
        if (key && key.type !== 'number')
          this.report(`An effect adds to a number, and "${keyName}" is none.`, path);
      }
    }
  }

  npc({ tree, variant, facing, sight, values }: NpcDefinition, path: Path): void {
    if (tree !== undefined) this.find('tree', this.project.trees, tree, [...path, 'tree']);
    if (variant !== undefined)
      this.find('variant', this.project.variants, variant, [...path, 'variant']);
    if (facing && !direction(facing))
      this.report('A facing of (0, 0) points nowhere.', [...path, 'facing']);
    const range = sight?.range ?? SIGHT_DEFAULTS.range;
    if ((sight?.loseRange ?? range) < range) {
      this.report(`The lose range must be at least the sight range (${range}).`, [
        ...path,
        'sight',
        'loseRange',
      ]);
    }
    for (const [name, value] of Object.entries(values ?? {})) {
      const key = this.find('key', this.project.blackboard, name, [...path, 'values', name]);
      const wrong = key && mismatch(key, value);
      if (wrong) this.report(`"${name}" ${wrong}.`, [...path, 'values', name]);
    }
  }

  report(message: string, path: Path): void {
    this.problems.push({ severity: 'error', message, path });
  }

  private find<T>(
    kind: string,
    section: Record<string, T> | undefined,
    name: string,
    path: Path,
  ): T | undefined {
    const found = own(section, name);
    if (!found) this.report(unknownName(kind, name, Object.keys(section ?? {})), path);
    return found;
  }
}

/** Finds what in the scenes and bindings does not fit the brain, or cannot be played. */
export function checkScenes(project: PlayableProject): Problem[] {
  const checker = new SceneChecker(project);
  checker.bindings();
  for (const [name, { npcs = [] }] of Object.entries(project.scenes ?? {})) {
    const ids = new Set<string>();
    npcs.forEach((npc, index) => {
      const path = ['scenes', name, 'npcs', index];
      if (ids.has(npc.id))
        checker.report(`Two NPCs in this scene are named "${npc.id}".`, [...path, 'id']);
      ids.add(npc.id);
      checker.npc(npc, path);
    });
  }
  return checker.problems;
}
