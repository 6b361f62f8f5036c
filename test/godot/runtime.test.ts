// What is particular to Godot. The conformance suite has the rules that all runtimes share.
import { describe, expect, test } from 'vitest';
import { action, brainText, godotForFile } from './support.js';

// A game's global class would win over any constant of the same name in the addon.
const COMMON_NAMES = 'State Layout Slot Scope Formula Decision Option Place Program'.split(' ');
const run = godotForFile({
  addonAt: 'some where/else',
  files: Object.fromEntries(COMMON_NAMES.map((name) => [`${name}.gd`, `class_name ${name}\n`])),
});

const [SUCCESS, FAILURE, RUNNING] = [1, 2, 3];
const containing = (...parts) => parts.map((part) => expect.stringContaining(part));
const WORKS = 'func tick_work(_context): return RUNNING';
const works = (blackboard) => ({ brain: brainText(action('work'), { blackboard }) });

describe("an NPC's methods", () => {
  test('are named in snake_case', async () => {
    const { said } = await run({
      main: `
        for name in ["takeCover", "combat/Open fire", "größe2"]:
          say(Switchpoint.method_name("tick", name))`,
    });
    expect(said).toEqual(['tick_take_cover', 'tick_combat_open_fire', 'tick_größe_2']);
  });

  test('cannot serve two callbacks', async () => {
    const pair = (other) => brainText({ type: 'sequence', children: [action('takeCover'), other] });
    const { said, errors } = await run({
      files: { a: pair(action('take_cover')), b: pair({ type: 'custom', name: 'takeCover' }) },
      main: 'say([brain("a"), brain("b")])',
    });
    expect(said).toEqual([[null, null]]);
    expect(errors).toEqual(
      containing(
        'children[1].action: The action "takeCover" and the action "take_cover" would both call tick_take_cover()',
        'children[1].name: The action "takeCover" and the custom node "takeCover"',
      ),
    );
  });

  test('are listed where an NPC or its script lacks them, and no agent is made', async () => {
    const children = [{ type: 'condition', call: 'canSee' }, action('work'), action('runAway')];
    const { said, errors } = await run({
      files: { brain: brainText({ type: 'sequence', children }), other: works().brain },
      npc: WORKS,
      main: `
        var npc = Npc.new()
        say([Array(brain().missing_callbacks(npc)), Array(brain().missing_callbacks(Npc))])
        say([brain().create_agent(npc), SwitchpointBrain.last_error])
        say(brain("other").create_agent(npc).swap(brain()))`,
    });
    const missing = ['check_can_see', 'tick_run_away'];
    const error = 'The NPC lacks these methods: check_can_see, tick_run_away.';
    expect(said).toEqual([[missing, missing], [null, error], false]);
    expect(errors).toEqual([error, error]);
  });

  test.each([
    ['func start_work(): pass', false],
    ['func halt_work(_context, _more): pass', false],
    ['func halt_work(_context, _more = 1): pass', true],
  ])('must take the context: %s', async (method, isTaken) => {
    const { said, errors } = await run({
      files: works(),
      npc: `${WORKS}\n${method}`,
      main: 'say(brain().create_agent(Npc.new()) != null)',
    });
    expect(said).toEqual([isTaken]);
    expect(errors).toEqual(isTaken ? [] : containing('_work() must take one argument'));
  });

  // 0 is what a method that returns a Status gives when a script error cuts it short.
  test.each(['0', 'true', 'null', '"running"'])(
    'fail their node by answering %s',
    async (value) => {
      const { said, errors } = await run({
        files: works(),
        npc: `func tick_work(_context): return ${value}`,
        main: 'var npc = Npc.new()\nsay(brain().create_agent(npc).tick(1))',
      });
      expect(said).toEqual([FAILURE]);
      expect(errors).toEqual(containing('trees.main.root: The action "work" answered'));
    },
  );

  test.each([
    ['tick_work', works()],
    ['check_ask', { brain: brainText({ type: 'condition', call: 'ask' }) }],
  ])('are told that %s cannot await', async (method, files) => {
    const { said, errors } = await run({
      files,
      npc: `signal done\nfunc ${method}(_context): await done`,
      main: 'var npc = Npc.new()\nsay(brain().create_agent(npc).tick(1))\nnpc.done.emit()',
    });
    expect([said, errors]).toEqual([[FAILURE], containing('uses await, which a callback cannot')]);
  });

  test('fail a condition by answering other than true or false', async () => {
    const { said, errors } = await run({
      files: { brain: brainText({ type: 'condition', call: 'ask' }) },
      npc: 'func check_ask(_context): return self',
      main: 'var npc = Npc.new()\nsay(brain().create_agent(npc).tick(1))',
    });
    expect([said, errors]).toEqual([[FAILURE], containing('an object, not true or false')]);
  });

  test('may tick another agent through the same node', async () => {
    const { said } = await run({
      files: works({ n: { type: 'number' } }),
      npc: `
        var other
        var seen = []
        func tick_work(context):
          if other: other.tick(2)
          seen = [context.get_key("n"), context.delta]
          return SUCCESS`,
      main: `
        var shared = brain()
        var npcs = [Npc.new(), Npc.new()]
        var agent = shared.create_agent(npcs[0])
        npcs[0].other = shared.create_agent(npcs[1])
        agent.set_key("n", 7)
        for round in 2: agent.tick(1)
        say([npcs[0].seen, npcs[1].seen])`,
    });
    expect(said.flat(2)).toEqual([7, 1, 0, 2]);
  });

  test('cannot use a context after their call', async () => {
    const { errors } = await run({
      files: works({ n: { type: 'number' } }),
      npc: 'var kept\nfunc tick_work(context):\n  kept = context\n  return RUNNING',
      main: 'var npc = Npc.new()\nbrain().create_agent(npc).tick(1)\nnpc.kept.set_key("n", 1)',
    });
    expect(errors).toEqual(containing('valid only during its callback'));
  });
});

test('a wrong use pushes an error and changes nothing', async () => {
  const { said, errors } = await run({
    files: works({ n: { type: 'number' }, at: { type: 'vector' } }),
    npc: WORKS,
    main: `
      var npc = Npc.new()
      var agent = brain().create_agent(npc)
      var before = agent.save()
      say([agent.set_key("m", 1), agent.set_key("n", true), agent.set_key("at", Color.RED)])
      say([agent.send("n"), agent.tick(-1), agent.tick(NAN), agent.decide("d"), agent.swap(null)])
      say(agent.restore(Switchpoint.from_json("{"))[0].kind)
      say([brain("brain", {"varient": "x"}), brain().with_variant("x")])
      for options in [{"seed": 1.5}, {"tree": "x"}, {"group": npc}]:
        say(brain().create_agent(npc, options))
      say(Switchpoint.to_json({"at": Vector2.ONE}))
      say(agent.save() == before)`,
  });
  expect(said).toEqual([
    [false, false, false],
    [false, FAILURE, FAILURE, '', false],
    'snapshot',
    [null, null],
    null,
    null,
    null,
    '',
    true,
  ]);
  expect(errors).toEqual(
    containing(
      'no key named "m"',
      'must be a number, but is true',
      'but is a Color',
      'not an event',
      'but is -1',
      'but is NaN',
      'no decision named "d"',
      'no brain',
      'line 1, column 2',
      'not a Switchpoint snapshot',
      'no option "varient"',
      'no variant named "x"',
      '"seed" must be',
      'no tree named "x"',
      'must be a SwitchpointGroup',
      'a Vector2',
    ),
  );
});

test('a variant is loaded once, with the hooks of its brain', async () => {
  const blackboard = { n: { type: 'number', default: 1 } };
  const variants = { big: { blackboard: { n: { default: 9 } } } };
  const { said } = await run({
    files: { brain: brainText(action('work'), { name: 'Imp', blackboard, variants }) },
    npc: 'func tick_work(_context): pass',
    main: `
      var npc = Npc.new()
      var base = brain("brain", {"on_problem": func(problem): say(problem.npc == npc)})
      var big = base.with_variant("big")
      say([big == base.with_variant("big"), big.variant, big.brain_name, Array(big.get_variants())])
      say([base, big, big.with_variant("")].map(func(each): return each.get_keys().n.default))
      big.create_agent(npc).tick(1)`,
  });
  expect(said).toEqual([[true, 'big', 'Imp', ['big']], [1, 9, 1], true]);
});

test('signals tell of actions and choices', async () => {
  const options = [{ id: 'rest' }, { id: 'flee', when: 'isHurt', weight: 2 }];
  const children = options.map(({ id }) => action(id, { case: id }));
  const { said } = await run({
    files: {
      brain: brainText(
        { type: 'utility', decision: 'mood', children },
        { blackboard: { isHurt: { type: 'boolean' } }, decisions: { mood: { options } } },
      ),
    },
    npc: 'func tick_rest(_context): return RUNNING\nfunc tick_flee(_context): return SUCCESS',
    main: `
      var npc = Npc.new()
      var agent = brain().create_agent(npc)
      agent.action_started.connect(say)
      agent.action_stopped.connect(func(name, status): say([name, status]))
      agent.choice_changed.connect(func(decision, option): say(decision + ": " + option))
      for is_hurt in [false, false, true, true]:
        agent.set_key("isHurt", is_hurt)
        agent.tick(1)
        say({"running": Array(agent.get_running_actions())})`,
  });
  expect(said).toEqual([
    'mood: rest',
    'rest',
    { running: ['rest'] },
    { running: ['rest'] },
    'mood: flee',
    ['rest', RUNNING],
    'flee',
    ['flee', SUCCESS],
    { running: [] },
    'flee',
    ['flee', SUCCESS],
    { running: [] },
  ]);
});

describe('values', () => {
  const foes = { type: 'list', fields: { at: { type: 'vector' }, body: { type: 'ref' } } };

  test('a vector reaches the game as a Vector2 or a Vector3, and keeps 64 bits inside', async () => {
    const blackboard = { at: { type: 'vector' }, foes: { ...foes, default: [{ at: [0.1, 2] }] } };
    const when = 'at.x == 0.1 and count(foes, it.at.x == 0.1) == 1';
    const { said } = await run({
      files: { brain: brainText({ type: 'condition', when }, { blackboard }) },
      main: `
        var agent = brain().create_agent(null)
        for given in [Vector2i(1, 2), Vector3(1, 2, 3), [0.1, 2]]:
          agent.set_key("at", given)
          say(var_to_str(agent.get_key("at")))
        agent.restore(agent.save())
        say([agent.tick(1), agent.get_key("foes")[0].at is Vector2])
        agent.get_key("foes")[0].at = Vector2(5, 5)
        say([agent.tick(1), agent.save()["keys"].foes])`,
    });
    expect(said).toEqual([
      'Vector2(1, 2)',
      'Vector3(1, 2, 3)',
      'Vector2(0.1, 2)',
      [SUCCESS, true],
      [FAILURE, [{ at: [5, 5] }]],
    ]);
  });

  test('an id may be any int, a float or a StringName, and is saved whole', async () => {
    const { said } = await run({
      files: works({ foes, foe: { type: 'ref', of: 'foes' } }),
      npc: WORKS,
      main: `
        var npc = Npc.new()
        var agent = brain().create_agent(npc)
        var big = -9223372036854775001
        agent.set_key("foes", [{id = 1.0}, {id = &"imp"}, {id = big + 1}, {id = big}])
        for id in [1, "imp", big]:
          agent.set_key("foe", id)
          agent.restore(Switchpoint.from_json(Switchpoint.to_json(agent.save())))
          say(agent.get_key("foes").find(agent.get_key("foe")))`,
    });
    expect(said).toEqual([0, 1, 3]);
  });

  test('a record that the game spoils after giving it breaks no script', async () => {
    const fields = { hp: { type: 'number' }, at: { type: 'vector' }, name: { type: 'string' } };
    const when = 'count(foes, it.hp > 0 or length(it.at) < 9 or it.name == "x") == 0';
    const { said } = await run({
      files: {
        brain: brainText(
          { type: 'condition', when },
          { blackboard: { foes: { type: 'list', fields } } },
        ),
      },
      main: `
        var agent = brain().create_agent(null)
        var list = []
        agent.set_key("foes", list)
        list.append_array([{hp = "a", at = 3, name = 4}, 7, null])
        say(agent.tick(1))`,
    });
    expect(said).toEqual([SUCCESS]);
  });
});

describe('what is freed', () => {
  const claim = { type: 'claim', name: 'door', per: 'foe', children: [action('work')] };
  const blackboard = { foe: { type: 'ref' } };

  test('a ref reads as unset', async () => {
    const root = { type: 'guard', when: 'has(foe) and foe != none', children: [claim] };
    const { said, errors } = await run({
      files: { brain: brainText(root, { blackboard }) },
      npc: WORKS,
      main: `
        var npc = Npc.new()
        var agent = brain().create_agent(npc)
        var foe = Node.new()
        agent.set_key("foe", foe)
        say(agent.tick(1))
        foe.free()
        say([agent.get_key("foe"), agent.save()["keys"].foe, agent.swap(brain()), agent.tick(1)])
        say([agent.set_key("foe", foe), agent.tick(1), agent.save().state])`,
    });
    expect(said).toEqual([RUNNING, [null, null, true, FAILURE], [true, FAILURE, {}]]);
    expect(errors).toEqual([]);
  });

  test('an NPC makes its action fail, and is not called to halt', async () => {
    const { said, errors } = await run({
      files: works(),
      base: 'Node',
      npc: `${WORKS}\nfunc halt_work(_context): print("{}")`,
      main: `
        var npc = Npc.new()
        var agents = [brain().create_agent(npc), brain().create_agent(npc)]
        for agent in agents: agent.tick(1)
        npc.free()
        agents[0].halt()
        say([agents[1].tick(1), agents[1].npc])`,
    });
    expect([said, errors]).toEqual([[[FAILURE, null]], containing('has been freed')]);
  });

  test('an NPC that holds its agent is not kept alive, and its place is given back', async () => {
    const root = { ...claim, children: [action('work', { args: { at: { expr: 'foe' } } })] };
    const { said } = await run({
      files: { brain: brainText(root, { blackboard }) },
      npc: `var agent\n${WORKS}`,
      main: `
        var shared = brain()
        var group = SwitchpointGroup.new()
        var npcs = [Npc.new(), Npc.new()]
        var door = {}
        for index in 2:
          npcs[index].agent = shared.create_agent(npcs[index], {"group": group})
          npcs[index].agent.set_key("foe", door)
          say(npcs[index].agent.tick(1))
        var first = weakref(npcs[0])
        npcs[0] = null
        say([first.get_ref(), npcs[1].agent.tick(1)])`,
    });
    expect(said).toEqual([RUNNING, FAILURE, [null, RUNNING]]);
  });
});
