/** The API with one brain's own names, which `switchpoint export --typescript` writes down. */
import type { Agent, AgentOptions, Brain } from './api.js';
import type { Status } from './format/definition.js';
import type { BrainOptions, CallbackContext, CustomContext, KeyHandle } from './state/host.js';

export interface BrainNames {
  /** Each key's type. */
  keys: object;
  /** Missing where a brain has none. */
  events?: string;
  /** The arguments of each. */
  actions: object;
  conditions: object;
  /** Missing where a brain has no custom nodes. */
  nodes?: object;
  /** The options of each. */
  decisions: object;
  trees: string;
  variants: string;
}

type EventOf<Names> = Names extends { events: infer Events } ? Events : never;
type Settable<Names extends BrainNames> = Exclude<keyof Names['keys'], EventOf<Names>>;

export interface TypedKeys<Names extends BrainNames> {
  get<Key extends keyof Names['keys']>(key: Key | KeyHandle<Key>): Names['keys'][Key];
  set<Key extends Settable<Names>>(key: Key | KeyHandle<Key>, value: Names['keys'][Key]): void;
  send(event: EventOf<Names> | KeyHandle<EventOf<Names>>): void;
}

export interface TypedContext<Self, Names extends BrainNames, Args> extends Omit<
  CallbackContext<Self>,
  'args' | 'get' | 'set' | 'send'
> {
  readonly get: TypedKeys<Names>['get'];
  readonly set: TypedKeys<Names>['set'];
  readonly send: TypedKeys<Names>['send'];
  readonly args: Readonly<Args>;
}

type TypedAction<Context> =
  | ((context: Context) => Status)
  | ({ tick: (context: Context) => Status } & Partial<
      Record<'start' | 'resume' | 'halt', (context: Context) => void>
    >);

type TypedNodes<Self, Names extends BrainNames, Nodes> = {
  [Name in keyof Nodes]: TypedAction<
    TypedContext<Self, Names, Nodes[Name]> & Omit<CustomContext, keyof CallbackContext>
  >;
};

/** A section that has names must be given. */
type Supplied<Section extends string, Callbacks> = keyof Callbacks extends never
  ? Partial<Record<Section, Record<string, never>>>
  : Record<Section, Callbacks>;

export type TypedOptions<Self, Names extends BrainNames> = Omit<
  BrainOptions<Self>,
  'actions' | 'conditions' | 'nodes' | 'variant'
> & { variant?: Names['variants'] } & Supplied<
    'actions',
    {
      [Name in keyof Names['actions']]: TypedAction<
        TypedContext<Self, Names, Names['actions'][Name]>
      >;
    }
  > &
  Supplied<
    'conditions',
    {
      [Name in keyof Names['conditions']]: (
        context: TypedContext<Self, Names, Names['conditions'][Name]>,
      ) => boolean;
    }
  > &
  Supplied<'nodes', TypedNodes<Self, Names, Names extends { nodes: infer Nodes } ? Nodes : object>>;

export interface TypedAgent<Names extends BrainNames>
  extends Omit<Agent, 'get' | 'set' | 'send' | 'decide' | 'scores'>, TypedKeys<Names> {
  decide<Name extends keyof Names['decisions']>(decision: Name): Names['decisions'][Name] | null;
  scores<Name extends keyof Names['decisions']>(
    decision: Name,
  ): Record<Names['decisions'][Name] & string, number>;
}

export interface TypedBrain<Self, Names extends BrainNames> extends Omit<
  Brain<Self>,
  'createAgent' | 'key'
> {
  key<Key extends keyof Names['keys']>(name: Key): KeyHandle<Key>;
  createAgent(options?: AgentOptions<Self> & { tree?: Names['trees'] }): TypedAgent<Names>;
}
