import { describe, expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { checkProject } from '../../../schemas/check/project.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { imported, importedAll, outline } from '../../support/imports.js';
import {
  ext,
  raw,
  resource,
  saved,
  scripted,
  task,
  tres,
  variable,
} from '../../support/limboai.js';
import { GO, go, KEYS, set, vector } from './limboai-pieces.js';

const weighing = (weight) => go({ 'metadata/_weight_': weight });
const nodeAt = (path) => resource('BBNode', { saved_value: raw(`NodePath("${path}")`) });
const rootOf = async (root) => (await imported(tres(root, { blackboard_plan: KEYS }))).root;
const check = (name, type, value) => task('CheckVar', { variable: name, check_type: type, value });

describe('a built-in task', () => {
  test.each([
    [task('Sequence', {}, go()), `sequence mode=memory (${GO})`],
    [task('Selector', {}, go()), `selector mode=memory (${GO})`],
    [task('DynamicSequence', {}, go()), `sequence mode=restart (${GO})`],
    [task('DynamicSelector', {}, go()), `selector haltFirst=false (${GO})`],
    [task('DynamicSelector'), 'sequence label=Always succeed'],
    [task('RandomSequence', {}, weighing(3)), `sequence mode=memory order=shuffled (${GO})`],
    [task('RandomSelector', {}, go()), `selector mode=memory order=shuffled (${GO})`],
    [
      task('ProbabilitySelector', {}, weighing(3), weighing(0)),
      `selector mode=memory order=shuffled (${GO} weight=3, ${GO} disabled=true weight=0)`,
    ],
    [
      task('ProbabilitySelector', { abort_on_failure: true }, weighing(0.5), go()),
      `random (${GO} weight=0.5, ${GO})`,
    ],
    [task('Parallel', { num_successes_required: 2 }, go(), go()), `parallel (${GO}, ${GO})`],
    [task('Parallel', {}, task('Wait'), go()), `parallel succeedOn=1 (wait seconds=1, ${GO})`],
    [
      task('Parallel', { num_successes_required: 2, num_failures_required: 2 }, go(), go()),
      `parallel decide=atEnd failOn=2 (${GO}, ${GO})`,
    ],
    [
      task('Parallel', { num_successes_required: 9, repeat: true }, go()),
      `parallel (repeat (${GO}))`,
    ],
    [
      task('Parallel', {}, task('CallMethod', { node: nodeAt('.'), method: 'cry' }), go()),
      `parallel succeedOn=1 (action action=CallCry, ${GO})`,
    ],
    [task('AlwaysSucceed', {}, go()), `succeed (${GO})`],
    [task('AlwaysSucceed'), 'sequence label=Always succeed'],
    [task('AlwaysFail', {}, go()), `fail (${GO})`],
    [task('Invert', {}, go()), `invert (${GO})`],
    [task('Cooldown', {}, go()), `cooldown seconds=10 (${GO})`],
    [
      task('Cooldown', { duration: 2, start_cooled: true, trigger_on_failure: true }, go()),
      `guard label=Starts cooled when=time >= 2 (cooldown seconds=2 startOn=end (${GO}))`,
    ],
    [task('Delay', {}, go()), `delay seconds=1 (${GO})`],
    [task('TimeLimit', {}, task('Wait')), 'timeout seconds=5 (wait seconds=1)'],
    [task('Probability', {}, go()), `chance probability=0.5 (${GO})`],
    [task('Repeat', {}, go()), `repeat count=1 ignoreFailure=true (${GO})`],
    [task('Repeat', { times: 3, abort_on_failure: true }, go()), `repeat count=3 (${GO})`],
    [task('Repeat', { forever: true }, go()), `repeat ignoreFailure=true (${GO})`],
    [task('RepeatUntilFailure', {}, go()), `succeed (repeat label=Repeat until failure (${GO}))`],
    [task('RepeatUntilSuccess', {}, go()), `retry (${GO})`],
    [task('RunLimit', {}, go()), `limit count=1 counts=successes (${GO})`],
    [task('Fail'), 'selector label=Always fail'],
    [task('RandomWait'), 'wait seconds=[1,2]'],
    [task('RandomWait', { min_duration: 3 }), 'wait seconds=3'],
    [task('WaitTicks'), 'repeat count=2 label=Wait 1 tick (sequence label=Always succeed)'],
    [check('n', 4, saved(3)), 'condition when=n >= 3'],
    [check('name', 5, saved('say "hi"')), `condition when=name != 'say "hi"'`],
    [check('on', 0, resource('BBVariant', { type: 1 })), 'condition when=on == false'],
    [check('foe', 5, resource('BBVariant')), 'condition when=foe != none'],
    [check('at', 0, saved(vector(0, -1))), 'condition when=distance(at, vector_0_minus1) == 0'],
    [set('n', 0, saved(3)), 'set values={"n":3}'],
    [set('x', 6, variable('n')), 'set values={"x":"pow(x, n)"}'],
    [set('at', 3, saved(2)), 'set values={"at":"at * 2"}'],
    [
      task('CheckTrigger', { variable: 'on' }),
      'sequence label=Trigger on mode=memory (condition when=on, set values={"on":false})',
    ],
    [
      task('PlayAnimation', { animation_player: nodeAt('AnimationPlayer'), animation_name: 'run' }),
      'action action=PlayAnimation args={"animation_name":"run"} label=Play run',
    ],
    [
      task('AwaitAnimation', { animation_player: variable('rig', 'BBNode'), max_time: 3 }),
      'action action=AwaitAnimation args={"max_time":3,"animation_player_var":{"expr":"nameOf(rig)"}}',
    ],
    [
      task('StopAnimation', { animation_player: nodeAt('Rig'), keep_state: true }),
      'action action=StopAnimation args={"keep_state":true,"animation_player":"Rig"}',
    ],
    [
      task('PauseAnimation', { animation_player: nodeAt('AnimationPlayer') }),
      'action action=PauseAnimation',
    ],
    [
      task('CallMethod', { node: nodeAt('.'), method: 'go_to', args: [variable('at'), saved(2)] }),
      'action action=CallGoTo args={"arg1":{"expr":"at"},"arg2":2}',
    ],
    [
      task('ConsolePrint', { text: '%s', bb_format_parameters: raw('PackedStringArray("n")') }),
      'action action=ConsolePrint args={"text":"%s","arg1":{"expr":"n"}}',
    ],
    [
      task('SetAgentProperty', { property: 'speed', operation: 2, value: saved(1) }),
      'action action=SetAgentSpeed args={"operation":"-=","value":1}',
    ],
    [
      task('CheckAgentProperty', { property: 'health', check_type: 1, value: variable('n') }),
      'condition args={"check":"<","value":{"expr":"n"}} call=CheckAgentHealth',
    ],
  ])('keeps its rule: %#', async (root, expected) => {
    expect(outline(await rootOf(root))).toBe(expected);
  });

  test.each([
    [task('Parallel', {}, go(), go()), 'parallel', 'let the leftmost decide'],
    [task('Parallel', { num_successes_required: 3 }, go(), go()), 'parallel', 'fails at once'],
    [
      task('Parallel', { num_successes_required: 2, repeat: true }, go(), go()),
      'parallel',
      'started again',
    ],
    [task('Cooldown', { cooldown_state_var: 'hot' }, go()), 'cooldown', '"hot" was true'],
    [task('Cooldown', { process_pause: true }, go()), 'cooldown', 'paused'],
    [task('TimeLimit', {}, go()), 'timeout', 'could still finish'],
    [task('TimeLimit', { time_limit: 1 }, task('Wait')), 'timeout', 'could still finish'],
    [task('ForEach', { array_var: 'all', save_var: 'one' }, go()), 'custom', 'the game implements'],
    [task('EvaluateExpression', { node: nodeAt('.') }), 'action', 'ran this expression'],
    [check('name', 1, saved('m')), 'condition', "now the game's condition"],
    [check('n', 0, saved(raw('Color(1, 0, 0, 1)'))), 'condition', "now the game's condition"],
    [check('health', 1, saved(5)), 'condition', 'No plan has "health"'],
    [set('n', 9, saved(1)), 'action', "now the game's action"],
    [set('steps', 4, saved(2)), 'set', 'dropped the fraction'],
    [task('CheckVar'), 'selector', 'had no "variable"'],
    [task('Invert'), 'selector', 'had no "child"'],
    [task('Invert', {}, go(), go()), 'invert', 'more children than it runs'],
    [task('Wait', { duration: 'soon' }), 'wait', '"duration" had a value'],
    [task('Wait', { jitter: 2 }), 'wait', 'a setting "jitter"'],
    [resource('IsHungry'), 'condition', 'no task of LimboAI'],
    [ext('BTSequence', 'res://part.tres'), 'selector', 'res://part.tres was in no imported file'],
  ])('that differs says how: %#', async (root, type, problem) => {
    expect(await rootOf(root)).toMatchObject({ type, differs: expect.stringContaining(problem) });
  });

  test('that starts a cooldown on failure differs only where it can be interrupted', async () => {
    const cooldown = task('Cooldown', { trigger_on_failure: true }, go());
    const under = async (kind) => (await rootOf(task(kind, {}, cooldown))).children[0].differs;
    expect(await under('Selector')).toBeUndefined();
    expect(await under('DynamicSelector')).toContain('interruption');
  });

  test('divides whole numbers as Godot does', async () => {
    const steps = [set('n', 3, saved(-1)), set('n', 4, saved(2)), set('x', 4, saved(2))];
    const root = task('Sequence', {}, ...steps, set('at', 1, saved(vector(0.5, 1))));
    const { project } = await imported(tres(root, { blackboard_plan: KEYS }));
    const agent = loadBrain(exportBrain(project)).createAgent();
    agent.tick(0);
    expect(['n', 'x', 'at'].map((key) => agent.get(key))).toEqual([-3, 0.25, [1.5, 3]]);
  });
});

describe("a game's task", () => {
  const SCRIPT = `extends BTAction
@export var target_var := &"foe"
@export var speed: float = 40.0
@export var offset := Vector2(0, -8)
func _tick(_delta): return SUCCESS`;
  const TREE = tres(task('Sequence', {}, go({ speed: 2 }), go({ target_var: raw('&"my pal"') })));

  test("has its script's defaults, and the keys that it names", async () => {
    const { project, root } = await importedAll({ 'a.tres': TREE, 'go.gd': SCRIPT });
    expect(project.actions.Go.params).toEqual({
      target_var: { type: 'string', default: 'foe' },
      speed: { type: 'number', default: 40 },
      offset: { type: 'vector', default: [0, -8] },
    });
    expect(root.children.map(({ args }) => args)).toEqual([
      { speed: 2, target_var: { expr: 'nameOf(foe)' } },
      { target_var: { expr: 'nameOf(my_pal)' } },
    ]);
    expect(Object.keys(project.blackboard)).toEqual(['foe', 'my_pal']);
    expect(checkProject(project)).toEqual([]);
  });

  test('without its script gets only what a node sets', async () => {
    const { project } = await imported(TREE);
    const seen = [];
    const Go = ({ args }) => (seen.push({ ...args }), 'success');
    loadBrain(exportBrain(project), { actions: { Go } }).createAgent().tick(0);
    expect(seen).toEqual([{ speed: 2 }, { target_var: 'my_pal' }]);
  });

  test.each([
    [scripted('Condition', 'sees_foe'), { type: 'condition', call: 'SeesFoe' }],
    [
      scripted('Decorator', 'shy', { by: 2 }, go()),
      { type: 'custom', name: 'Shy', args: { by: 2 } },
    ],
    [scripted('Sequence', 'combo', {}, go()), { type: 'custom', name: 'Combo' }],
    [
      task('Action', { script: resource('GDScript', { 'script/source': 'class_name Hop' }) }),
      { type: 'action', action: 'Hop' },
    ],
  ])('is named from its script: %#', async (root, node) => {
    expect(await rootOf(root)).toMatchObject(node);
  });

  test('that is a condition which may take time stays one, with a problem', async () => {
    const script = 'extends BTCondition\nfunc _tick(_delta): return RUNNING';
    const { root } = await importedAll({
      'a.tres': tres(scripted('Condition', 'slow')),
      'slow.gd': script,
    });
    expect(root).toMatchObject({ call: 'Slow', differs: expect.stringContaining('RUNNING') });
  });

  test("sets a subtree's own variable, and reads its caller's", async () => {
    const script = `${SCRIPT}\n@export var out_var := &"spot"\nfunc _exit(): blackboard.set_var(out_var, 1)`;
    const { project } = await importedAll({
      'a.tres': tres(task('NewScope', {}, go())),
      'go.gd': script,
    });
    expect(Object.keys(project.blackboard)).toEqual(['foe']);
    expect(Object.keys(project.trees['a scope'].params)).toEqual(['spot']);
  });

  test('whose script changes no rule stays the built-in one', async () => {
    const files = { 'a.tres': tres(scripted('Wait', 'nap')), 'nap.gd': 'extends BTWait' };
    expect(outline((await importedAll(files)).root)).toBe('wait seconds=1');
  });
});
