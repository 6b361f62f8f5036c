import { mapValues, omitBy } from 'remeda';
import { Program } from '../../brain/compile/program.js';
import { isFormula } from '../../brain/expressions/read.js';
import { own } from '../../brain/format/own.js';
import type { ActionTick, BrainOptions, CallbackContext } from '../../brain/state/host.js';
import { resolveProject } from '../resolve/index.js';
import type { BehaviourProgress } from './behaviours/behaviour.js';
import { BEHAVIOURS, tickBehaviour } from './behaviours/index.js';
import { customStandIns } from './custom-stand-in.js';
import { FACTS, isMeter, readerOf, readFact } from './facts/index.js';
import type { ActionBinding, Effects, KeyBinding } from './format/bindings.js';
import { BindingFormulas } from './format/formulas.js';
import type { PlayableProject } from './format/scene.js';
import type { BoundCall } from './format/settings.js';
import { bindingsIn } from './format/variant-bindings.js';
import type { Npc } from './npc.js';
import { unreadLists } from './unread-lists.js';

function amountsOf(
  effects: Effects['effects'] = {},
  npc: Npc,
  call: BoundCall,
): Record<string, number> {
  return mapValues(effects, (amount) =>
    isFormula(amount) ? ((npc.workOut(amount, 'number', call) as number | undefined) ?? 0) : amount,
  );
}

function valuesOf(sets: Effects['sets'] = {}, npc: Npc, call: BoundCall): Record<string, unknown> {
  const values = mapValues(sets, (value, name) => {
    const key = npc.program.declared.keys.get(name);
    return key && isFormula(value) ? npc.workOut(value, key.definition.type, call) : value;
  });
  return omitBy(values, (value) => value === undefined);
}

function previewAction(
  name: string,
  binding: ActionBinding = { behaviour: 'standIn' },
): ActionTick<Npc> {
  return ({ self, state, args, dt }) => {
    const progress = state as BehaviourProgress;
    const call = { params: self.program.declared.actions.get(name)!, args, run: progress };
    progress.isOnItsWay = false;
    const status = tickBehaviour(binding, self, progress, call);
    if (status === 'failure') {
      const why =
        progress.whyFailed ??
        (self.locomotion.progress === 'noWay'
          ? 'there is no way there'
          : BEHAVIOURS[binding.behaviour].lacks);
      if (why) self.log.noteFailure(name, why);
      return status;
    }
    if (binding.effectsPerSecond && !progress.isOnItsWay)
      self.addToKeys(amountsOf(binding.effectsPerSecond, self, call), dt);
    if (status === 'success') {
      // No effect sees what another has changed.
      const values = valuesOf(binding.sets, self, call);
      self.addToKeys(amountsOf(binding.effects, self, call));
      self.setKeys(values);
    }
    return status;
  };
}

function previewCondition(
  name: string,
  binding: KeyBinding | undefined,
): (context: CallbackContext<Npc>) => boolean {
  return ({ self, args }) => {
    const call = { params: self.program.declared.conditions.get(name)!, args };
    return (binding ? readFact(binding, self, call) : self.answers.get(name)) === true;
  };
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

type DeclaredKey = NonNullable<ReturnType<Program['declared']['keys']['get']>>;

/** The declared keys that follow a fact, sorted by when a tick needs them. */
export type BoundKeys = Record<
  'moments' | 'meters' | 'readings',
  { name: string; binding: KeyBinding; key: DeclaredKey; read: (npc: Npc) => unknown }[]
>;

/** A project's brain in each variant, with preview behaviours standing in for the game. */
export class PreviewBrains {
  private readonly byVariant = new Map<string | undefined, Program>();
  private readonly keysByVariant = new Map<string | undefined, Map<string, KeyBinding>>();
  private readonly boundByUse = new Map<string, BoundKeys>();
  private readonly formulasByVariant = new Map<string | undefined, BindingFormulas>();

  constructor(
    readonly project: PlayableProject,
    private readonly skipsUnreadLists = false,
  ) {}

  keyBindings(variant: string | undefined): ReadonlyMap<string, KeyBinding> {
    if (!this.keysByVariant.has(variant)) {
      const { keys = {} } = bindingsIn(this.project, variant);
      this.keysByVariant.set(variant, new Map(Object.entries(keys)));
    }
    return this.keysByVariant.get(variant)!;
  }

  boundKeys(variant: string | undefined, tree: string | undefined): BoundKeys {
    const use = JSON.stringify([variant, this.skipsUnreadLists && tree]);
    let bound = this.boundByUse.get(use);
    if (bound) return bound;
    const unread = this.skipsUnreadLists ? unreadLists(this.project, tree) : undefined;
    const { keys } = this.program(variant).declared;
    const all = [...this.keyBindings(variant)].flatMap(([name, binding]) => {
      const key = keys.get(name);
      return key && !unread?.has(name) ? { name, binding, key, read: readerOf(binding) } : [];
    });
    const fitting = all.filter(
      ({ binding, key }) => key.definition.type === FACTS[binding.fact].type,
    );
    // Frozen, so that a world's snapshot does not go through the compiled keys.
    bound = Object.freeze({
      moments: all.filter(({ binding, key }) => key.event && FACTS[binding.fact].moment),
      meters: fitting.filter(({ binding }) => isMeter(binding.fact)),
      readings: fitting.filter(({ binding }) => !isMeter(binding.fact)),
    });
    this.boundByUse.set(use, bound);
    return bound;
  }

  formulas(variant: string | undefined): BindingFormulas {
    if (!this.formulasByVariant.has(variant))
      this.formulasByVariant.set(
        variant,
        new BindingFormulas(this.program(variant).declared.scope),
      );
    return this.formulasByVariant.get(variant)!;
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
