const known = new WeakMap<object, object>();

/** A binding with its defaults filled in. Every NPC asks for it at every tick, so it is kept. */
export function settingsOf(binding: object, defaults: object): object {
  let settings = known.get(binding);
  if (!settings) known.set(binding, (settings = { ...defaults, ...binding }));
  return settings;
}
