import type { KeyDefinition } from '../../../brain/format/definition.js';
import { own } from '../../../brain/format/own.js';
import type { Path, Problem } from '../../../brain/format/problems.js';
import { namesIn, unknownName } from '../../../brain/format/suggest.js';
import { mismatch } from '../../../brain/format/values.js';
import { tagsIn, teamsIn, type PlayableProject } from '../format/scene.js';

/** Gathers problems, and looks up what scenes and bindings name. */
export class Checker {
  readonly problems: Problem[] = [];
  readonly tags: ReadonlySet<string>;
  readonly teams: ReadonlySet<string>;

  constructor(readonly project: PlayableProject) {
    this.tags = new Set(tagsIn(project));
    this.teams = new Set(teamsIn(project));
  }

  report(message: string, path: Path, severity: Problem['severity'] = 'error'): void {
    this.problems.push({ severity, message, path });
  }

  find<T>(
    kind: string,
    section: Record<string, T> | undefined,
    name: string,
    path: Path,
  ): T | undefined {
    const found = own(section, name);
    if (!found) this.report(unknownName(kind, name, namesIn(section)), path);
    return found;
  }

  key(name: string, path: Path): KeyDefinition | undefined {
    return this.find('key', this.project.blackboard, name, path);
  }

  values(values: Record<string, unknown> | undefined, path: Path): void {
    for (const [name, value] of Object.entries(values ?? {})) {
      const key = this.key(name, [...path, name]);
      const wrong =
        key?.type === 'event'
          ? 'is an event, so it is sent and not set'
          : key && mismatch(key, value);
      if (wrong) this.report(`"${name}" ${wrong}.`, [...path, name]);
    }
  }

  effects(effects: Record<string, unknown> | undefined, path: Path): void {
    for (const name of Object.keys(effects ?? {})) {
      const key = this.key(name, [...path, name]);
      if (key && key.type !== 'number')
        this.report(`An effect adds to a number, and "${name}" is none.`, [...path, name]);
    }
  }
}
