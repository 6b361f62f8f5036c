/** A run's inputs under new names, from which it plays as if they had always been so. */
import { freeze } from 'immer';
import { z } from 'zod';
import type { RunInputs } from '../../../runtime/design-time/recording/recorder.js';
import type { ScriptChange } from '../../../runtime/design-time/recording/script.js';
import { kindsOf } from '../../../schemas/format/field.js';
import { refersTo } from '../../../schemas/format/names.js';
import type { Project } from '../../../schemas/format/project.js';
import { INTERVENTIONS } from '../../../schemas/format/script.js';
import { renamed, renamedProject, renamesFor, type Rename } from '../../../schemas/names/rename.js';

const NAMES = z.object({
  scene: refersTo('scenes'),
  variant: refersTo('variants'),
  change: kindsOf('change', INTERVENTIONS),
});

interface RenamedVersion {
  project: Project;
  /** For what names that version's things. */
  follow: <T extends object>(json: T) => T;
}

function renamedVersion(project: Project, rename: Rename): RenamedVersion {
  const steps: [Project, Rename][] = [];
  let after = project;
  for (const each of renamesFor(project, rename)) {
    steps.push([after, each]);
    after = renamedProject(after, each);
  }
  const follow = <T extends object>(json: T): T =>
    steps.reduce((now, [before, each]) => renamed(now, NAMES, before, each), json);
  return { project: freeze(after, true), follow };
}

function withRename({ setup, script, ticks }: RunInputs, rename: Rename): RunInputs {
  let version = renamedVersion(setup.project, rename);
  const renamedSetup = { ...version.follow(setup), project: version.project };
  const renamedChange = (change: ScriptChange): ScriptChange => {
    if (change.change !== 'revise') return version.follow({ scene: setup.scene, change }).change;
    version = renamedVersion(change.project, rename);
    return { ...version.follow(change), project: version.project };
  };
  return {
    setup: renamedSetup,
    script: script.map((cue) =>
      cue.changes ? { ...cue, changes: cue.changes.map(renamedChange) } : cue,
    ),
    ticks,
  };
}

export function renamedInputs(inputs: RunInputs, renames: Rename[]): RunInputs {
  return renames.reduce(withRename, inputs);
}
