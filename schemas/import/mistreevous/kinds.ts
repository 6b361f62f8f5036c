/** mistreevous's node types, by the field of its JSON form that holds their children. */
export const KINDS = {
  root: 'child',
  sequence: 'children',
  selector: 'children',
  parallel: 'children',
  race: 'children',
  all: 'children',
  lotto: 'children',
  repeat: 'child',
  retry: 'child',
  flip: 'child',
  succeed: 'child',
  fail: 'child',
  action: undefined,
  condition: undefined,
  wait: undefined,
  branch: undefined,
} as const;

export type MistreevousKind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as MistreevousKind[];

export const GUARDS = ['while', 'until'] as const;
export const CALLBACKS = ['entry', 'step', 'exit'] as const;

/** Where MDSL's comments go. JSON cannot spell it, so no file can clash with it. */
export const COMMENTS = Symbol('comments');
export type Commented = { [COMMENTS]?: string[] };
