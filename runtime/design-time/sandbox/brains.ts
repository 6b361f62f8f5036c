import { Program } from '../../brain/compile/program.js';
import { own } from '../../brain/format/own.js';
import type { ActionTick, BrainOptions, CallbackContext } from '../../brain/state/host.js';
import { resolveProject } from '../resolve/index.js';
import { BEHAVIOURS, tickBehaviour } from './behaviours/index.js';
import { customStandIns } from './custom-stand-in.js';
import { readFact } from './facts/index.js';
import type { ActionBinding, KeyBinding } from './format/bindings.js';
import type { PlayableProject } from './format/scene.js';
import { bindingsIn } from './format/variant-bindings.js';
import type { Npc } from './npc.js';

function previewAction(
  name: string,
  binding: ActionBinding = { behaviour: 'standIn' },
): ActionTick<Npc> {
  return ({ self, state, dt }) => {
    const progress = state as Parameters<typeof tickBehaviour>[2];
    progress.isOnItsWay = false;
    const status = tickBehaviour(binding, self, progress);
    if (status !== 'failure' && !progress.isOnItsWay) self.addToKeys(binding.effectsPerSecond, dt);
    const why =
      self.locomotion.progress === 'noWay'
        ? 'there is no way there'
        : BEHAVIOURS[binding.behaviour].lacks;
    if (status === 'failure' && why) self.log.noteFailure(name, why);
    if (status === 'success') {
      self.addToKeys(binding.effects);
      self.setKeys(binding.sets);
    }
    return status;
  };
}

function previewCondition(
  name: string,
  binding: KeyBinding | undefined,
): (context: CallbackContext<Npc>) => boolean {
  return ({ self }) => (binding ? readFact(binding, self) : self.answers.get(name)) === true;
}

/**
 * Has agents keep the time of every key and action, and not only of those that a formula asks for.
 * A breakpoint, a chart or the next edit may ask for any.
 */
function timeEverything(program: Program): Program {
  const { keys, scope } = program.declared;
  for (const key of keys.values())
    if (key.definition.type !== 'list') key.changedAt?.(scope.layout);
  for (const name of scope.actions ?? [])
    scope.layout.action(name).stoppedAt ??= scope.layout.time(`action:${name}.stoppedAt`);
  return program;
}

/** A project's brain in each variant, with preview behaviours standing in for the game. */
export class PreviewBrains {
  private readonly byVariant = new Map<string | undefined, Program>();
  private readonly keysByVariant = new Map<string | undefined, Map<string, KeyBinding>>();

  constructor(readonly project: PlayableProject) {}

  keyBindings(variant: string | undefined): ReadonlyMap<string, KeyBinding> {
    if (!this.keysByVariant.has(variant)) {
      const { keys = {} } = bindingsIn(this.project, variant);
      this.keysByVariant.set(variant, new Map(Object.entries(keys)));
    }
    return this.keysByVariant.get(variant)!;
  }

  program(variant: string | undefined): Program {
    if (!this.byVariant.has(variant)) {
      const { project } = this;
      const bindings = bindingsIn(project, variant);
      const callbacks = <T>(section: object = {}, make: (name: string) => T): Record<string, T> =>
        Object.fromEntries(Object.keys(section).map((name) => [name, make(name)]));
      const options: BrainOptions<Npc> = {
        actions: callbacks(project.actions, (name) =>
          previewAction(name, own(bindings.actions, name)),
        ),
        conditions: callbacks(project.conditions, (name) =>
          previewCondition(name, own(bindings.conditions, name)),
        ),
        nodes: customStandIns(project),
        variant,
      };
      const program = new Program(resolveProject(project), options as BrainOptions);
      this.byVariant.set(variant, timeEverything(program));
    }
    return this.byVariant.get(variant)!;
  }
}
