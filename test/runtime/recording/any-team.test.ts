import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameRun } from '../../../renderer/core/session/game-run.js';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { createGroup, loadBrain } from '../../../runtime/brain/index.js';
import { canonical, observe } from '../../../runtime/design-time/recording/observation.js';
import { Recorder, RECORDER_LIMITS } from '../../../runtime/design-time/recording/recorder.js';
import { playScript } from '../../../runtime/design-time/recording/script.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { linkBrain } from '../../../runtime/link/index.js';
import { indexNodes } from '../../../schemas/format/node-places.js';
import { gameMessageSchema } from '../../../schemas/host/link.js';
import { foes, rosterProject, tickInput } from '../../support/arbitraries.js';
import { fakeSockets } from '../../support/links.js';
import { explain } from '../../support/why.js';

const NAMES = ['Ann', 'Bob', 'Cat'];
const inputs = fc.array(
  fc.record({
    who: fc.nat(NAMES.length - 1),
    keys: tickInput,
    foes,
    event: fc.constantFrom(undefined, 'hit', 'call'),
  }),
  { minLength: 8, maxLength: 12 },
);

/** At two ticks a second, so that the unbound action takes two ticks. */
function staged(file, names = NAMES) {
  const npcs = names.map((id, index) => ({ id, position: [0, 3 * index] }));
  const project = structuredClone({ ...file, scenes: { s: { tickRate: 2, npcs } } });
  fillIds(project);
  return project;
}

const valuesOf = (input) => ({
  p: input.keys.p,
  q: input.keys.q,
  x: input.keys.x,
  foes: input.foes,
});

function give(recorder, input) {
  const who = NAMES[input.who];
  for (const [key, value] of Object.entries(valuesOf(input)))
    recorder.append({ change: 'setKey', who, key, value });
  if (input.event) recorder.append({ change: 'send', who, key: input.event });
}

const look = (world) => canonical(Object.values(observe(world)).map((each) => [...each]));

test(
  'through edits, any team plays the same when it is sought, and when nothing is explained',
  { tags: 'broad' },
  () => {
    fc.assert(
      fc.property(rosterProject, rosterProject, inputs, (first, second, given) => {
        const setup = { project: staged(first), scene: 's' };
        const recorder = new Recorder(setup, { ...RECORDER_LIMITS, keyframeTicks: 3 });
        const edits = { 3: staged(first, ['Cat', 'Bob', 'Dan']), 6: staged(second) };
        const seen = given.map((input, tick) => {
          if (edits[tick]) recorder.append({ change: 'revise', project: edits[tick] });
          give(recorder, input);
          recorder.step();
          return look(recorder.world);
        });
        const plain = new World(setup.project, 's');
        for (const tick of playScript(plain, recorder.script, seen.length))
          expect(look(plain)).toBe(seen[tick - 1]);
        for (const from of [1, 7, 4]) {
          recorder.seek(from);
          recorder.seek(seen.length);
          expect(look(recorder.world)).toBe(seen.at(-1));
        }
      }),
      { numRuns: 60 },
    );
  },
);

function said(world, index, ids) {
  const { change, verdicts, failures, passedOver, alongTheWay, readings, whyNot } = explain(
    world,
    index,
  );
  return [
    ...change,
    ...verdicts,
    ...failures,
    ...passedOver,
    ...alongTheWay,
    ...readings,
    ...ids.map(whyNot),
  ];
}

test(
  "Why says the same of a game's agent as of the sandbox's NPC, in any tree",
  { tags: 'broad' },
  () => {
    const work = ({ state }) => {
      state.ticks = (state.ticks ?? 0) + 1;
      return state.ticks === 2 ? 'success' : 'running';
    };
    fc.assert(
      fc.property(rosterProject, inputs, (file, given) => {
        const project = staged(file);
        const recorder = new Recorder({ project, scene: 's' });
        const { made, Socket } = fakeSockets();
        const brain = linkBrain(loadBrain(project, { actions: { work } }), {
          code: 'ABCD2345',
          WebSocket: Socket,
          nameOf: String,
        });
        const group = createGroup();
        const agents = NAMES.map((self, index) =>
          brain.createAgent({ self, group, seed: 1 + index * 0x9e3779b9 }),
        );
        for (const message of [{ type: 'welcome' }, { type: 'watch', agent: 2 }])
          made[0].say(message);
        const ids = [...indexNodes(project).keys()];
        let run;
        for (const input of [{ ...given[0], event: undefined }, ...given]) {
          give(recorder, input);
          recorder.step();
          for (const [key, value] of Object.entries(valuesOf(input)))
            agents[input.who].set(key, value);
          if (input.event) agents[input.who].send(input.event);
          for (const agent of agents) agent.tick(0.5);
          const entry = { tick: gameMessageSchema.parse(made[0].sent.pop()), brain: project };
          if (run) run.receive(entry);
          else run = new GameRun({ id: 2, name: 'Bob', tree: 'main' }, undefined, entry);
          run.tick();
          const inSandbox = said(recorder.world, 1, ids).join('\n');
          expect(inSandbox).not.toMatch(/undefined|null|object|its test|NaN|1000000000/);
          const hasEmptyNode = JSON.stringify(file).includes('"children":[]');
          expect(hasEmptyNode || !inSandbox.includes('has an error')).toBe(true);
          // Nobody saw what ran before the first watched tick.
          const comparable = (text) =>
            text.replaceAll('from you', 'from the game').replaceAll(/ left of [\d.]+ s/g, ' left');
          if (recorder.tick === 1) continue;
          expect(comparable(said(run.world, 0, ids).join('\n'))).toBe(comparable(inSandbox));
        }
        brain.closeLink();
      }),
      { numRuns: 100 },
    );
  },
);
