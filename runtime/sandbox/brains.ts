import type { ActionTick, BrainOptions } from '../brain/host.js';
import { own } from '../brain/json.js';
import { Program } from '../brain/program.js';
import type { Actor } from './actor.js';
import { tickBehaviour } from './behaviours/index.js';
import type { PlayableProject } from './scene.js';

function previewAction(name: string, { bindings, blackboard }: PlayableProject): ActionTick<Actor> {
  const binding = own(bindings?.actions, name) ?? { behaviour: 'standIn' };
  const effects = Object.entries(binding.effects ?? {}).filter(
    ([key]) => own(blackboard, key)?.type === 'number',
  );
  return ({ self, state, get, set }) => {
    const status = tickBehaviour(binding, self, state);
    if (status === 'success')
      for (const [key, change] of effects) set(key, (get(key) as number) + change);
    return status;
  };
}

/** A project's brain in each variant, with preview behaviours standing in for the game. */
export class PreviewBrains {
  private readonly byVariant = new Map<string | undefined, Program>();

  constructor(readonly project: PlayableProject) {}

  program(variant: string | undefined): Program {
    if (!this.byVariant.has(variant)) {
      const names = Object.keys(this.project.actions ?? {});
      const actions = Object.fromEntries(
        names.map((name) => [name, previewAction(name, this.project)]),
      );
      this.byVariant.set(variant, new Program(this.project, { actions, variant } as BrainOptions));
    }
    return this.byVariant.get(variant)!;
  }
}
