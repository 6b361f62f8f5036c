/** Writes LimboAI's files from plain objects, and runs such objects by LimboAI's rules. */

/** A value as Godot spells it. */
export const raw = (text) => ({ raw: text });
export const ext = (type, path) => ({ ext: type, path });
export const resource = (type, properties = {}) => ({ type, properties });
export const task = (kind, properties = {}, ...children) =>
  resource(`BT${kind}`, children.length > 0 ? { ...properties, children } : properties);
export const scripted = (kind, name, properties, ...children) =>
  task(kind, { script: ext('Script', `res://${name}.gd`), ...properties }, ...children);
export const behaviorTree = (root, more = {}) =>
  resource('BehaviorTree', { root_task: root, ...more });

function variantType(value) {
  if (value.raw) return { Vector2: 5, Color: 20, NodePath: 22 }[/^\w+/.exec(value.raw)] ?? 3;
  return { boolean: 1, number: Number.isInteger(value) ? 2 : 3, string: 4 }[typeof value];
}

export const saved = (value) =>
  resource('BBVariant', { type: variantType(value), saved_value: value });
export const variable = (name, type = 'BBVariant') =>
  resource(type, { value_source: 1, variable: name });

export function plan(values, more = {}) {
  const stored = Object.entries(values).flatMap(([name, value]) => [
    [`var/${name}/name`, name],
    [`var/${name}/type`, variantType(value)],
    [`var/${name}/value`, value],
  ]);
  return resource('BlackboardPlan', { ...Object.fromEntries(stored), ...more });
}

/** A .tres file, or with a `heading` a scene of one node. */
export function godotText(main, heading) {
  const [links, sections, ids] = [[], [], new Map()];
  const body = (properties) =>
    Object.entries(properties)
      .map(([name, value]) => `${name} = ${spell(value)}\n`)
      .join('');
  function spell(value) {
    if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`;
    if (value?.ext) {
      links.push(`[ext_resource type="${value.ext}" path="${value.path}" id="${links.length}"]\n`);
      return `ExtResource("${links.length - 1}")`;
    }
    if (!value?.properties) return value?.raw ?? JSON.stringify(value);
    if (!ids.has(value)) {
      const text = body(value.properties);
      ids.set(value, `r${ids.size}`);
      sections.push(`[sub_resource type="${value.type}" id="${ids.get(value)}"]\n${text}`);
    }
    return `SubResource("${ids.get(value)}")`;
  }
  const last = `${heading ?? '[resource]'}\n${body(main.properties)}`;
  const first = heading ? 'gd_scene' : `gd_resource type="${main.type}"`;
  return [`[${first} format=3]\n`, ...links, ...sections, last].join('\n');
}

export const tres = (root, more) => godotText(behaviorTree(root, more));

function blackboardOf(parent, ...plans) {
  const own = new Map();
  for (const [name, value] of plans.flatMap((each) => Object.entries(each?.properties ?? {}))) {
    const [group, key, part] = name.split('/');
    if (part === 'value') own.set(key, { value });
    if (group === 'mapping') own.set(key, parent.find(value));
  }
  return {
    find: (name) => own.get(name) ?? parent?.find(name),
    set: (name, value) =>
      own.has(name) ? (own.get(name).value = value) : own.set(name, { value }),
  };
}

const CHECKS = [(a, b) => a === b, (a, b) => a < b, (a, b) => a <= b, (a, b) => a > b];
const OPERATIONS = [(_, b) => b, (a, b) => a + b, (a, b) => a - b];

class Running {
  status = 'fresh';
  elapsed = 0;
  runs = 0;
  readyAt = 0;

  constructor({ type, properties }, blackboard, game) {
    Object.assign(this, { kind: type.slice(2), is: properties, game });
    const tree = properties.subtree?.properties;
    const hasScope = tree || type === 'BTNewScope';
    this.keys = hasScope
      ? blackboardOf(blackboard, tree?.blackboard_plan, properties.blackboard_plan)
      : blackboard;
    this.children = (tree ? [tree.root_task] : (properties.children ?? []))
      .filter((child) => child.type !== 'BTComment' && child.properties._enabled !== false)
      .map((child) => new Running(child, this.keys, game));
    if (properties.start_cooled) this.readyAt = properties.duration;
  }

  execute() {
    this.isNew = this.status !== 'running';
    if (this.isNew) {
      for (const child of this.children) child.abort();
      [this.at, this.elapsed] = [0, 0];
    } else this.elapsed++;
    return (this.status = this.tick(this.is, () => this.children[0].execute()));
  }

  abort() {
    for (const child of this.children) child.abort();
    this.status = 'fresh';
  }

  valueOf({ properties }) {
    return properties.value_source
      ? this.keys.find(properties.variable).value
      : properties.saved_value;
  }

  steps(goesOn, isDynamic) {
    let [status, index] = [isDynamic ? 'success' : goesOn, isDynamic ? 0 : this.at];
    while (index < this.children.length && (status = this.children[index].execute()) === goesOn)
      index++;
    if (this.at > index) this.children[this.at].abort();
    this.at = index;
    return status;
  }

  parallel({ num_successes_required = 1, num_failures_required = 1, repeat }) {
    const left = { success: num_successes_required, failure: num_failures_required };
    let answer;
    for (const child of this.children) {
      if (repeat || !(child.status in left)) child.execute();
      if (--left[child.status] <= 0) answer ??= child.status;
      delete left.running;
    }
    const isOver = !repeat && this.children.every(({ status }) => status !== 'running');
    return answer ?? (isOver ? 'failure' : 'running');
  }

  tick(is, child) {
    const answer = (holds) => (holds ? 'success' : 'failure');
    const turned = (table) => {
      const status = this.children.length > 0 ? child() : 'success';
      return table[status] ?? status;
    };
    const rules = {
      Action: () => this.game.act(is, this.isNew, is.value && this.valueOf(is.value)),
      Sequence: () => this.steps('success'),
      Selector: () => this.steps('failure'),
      DynamicSequence: () => this.steps('success', true),
      DynamicSelector: () => this.steps('failure', true),
      Parallel: () => this.parallel(is),
      AlwaysSucceed: () => turned({ failure: 'success' }),
      AlwaysFail: () => turned({ success: 'failure' }),
      Invert: () => turned({ success: 'failure', failure: 'success' }),
      RepeatUntilFailure: () => turned({ success: 'running', failure: 'success' }),
      RepeatUntilSuccess: () => turned({ failure: 'running' }),
      Subtree: child,
      NewScope: child,
      Fail: () => 'failure',
      Delay: () => (this.elapsed <= is.seconds ? 'running' : child()),
      Wait: () => (this.elapsed < is.duration ? 'running' : 'success'),
      WaitTicks: () => (this.at++ < is.num_ticks ? 'running' : 'success'),
      Repeat: () => {
        const status = child();
        if (status === 'running' || is.forever) return 'running';
        if (status === 'failure' && is.abort_on_failure) return status;
        return ++this.at >= is.times ? 'success' : 'running';
      },
      RunLimit: () => {
        const status = this.runs < is.run_limit ? child() : 'spent';
        if (['success', 'failure', 'success failure'][is.count_policy].includes(status))
          this.runs++;
        return status === 'spent' ? 'failure' : status;
      },
      Cooldown: () => {
        if (this.game.time < this.readyAt) return 'failure';
        const status = child();
        if (status === 'success' || (status === 'failure' && is.trigger_on_failure))
          this.readyAt = this.game.time + is.duration;
        return status;
      },
      CheckVar: () =>
        answer(CHECKS[is.check_type](this.keys.find(is.variable).value, this.valueOf(is.value))),
      SetVar: () => {
        const left = this.keys.find(is.variable)?.value;
        this.keys.set(is.variable, OPERATIONS[is.operation](left, this.valueOf(is.value)));
        return 'success';
      },
      CheckTrigger: () => {
        const isSet = this.keys.find(is.variable).value;
        if (isSet) this.keys.set(is.variable, false);
        return answer(isSet);
      },
    };
    const needsChild = /^(Invert|Repeat.*|NewScope|Delay|RunLimit|Cooldown)$/.test(this.kind);
    return needsChild && this.children.length === 0 ? 'failure' : rules[this.kind]();
  }
}

/** Gives a function that ticks once, a second later. `game` has `time` and `act`. */
export function limboPlayer({ properties }, game) {
  const keys = blackboardOf(undefined, properties.blackboard_plan);
  const root = new Running(properties.root_task, keys, game);
  return () => root.execute();
}
