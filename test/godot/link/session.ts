/** A Godot game and the editor's own hub, for one test. */
import { expect, onTestFinished } from 'vitest';
import { LinkHub } from '../../../app/link/hub.js';
import { programPort } from '../../link-ports/program.js';
import { sentry } from '../../link-ports/sentry.js';
import { freePort } from '../../support/ports.js';
import { GODOT } from '../godot.mjs';

export const CODE = 'ABCD2345';

export function brainOf(change?) {
  const variants = { shy: { blackboard: { nerve: { default: 2 } } } };
  const brain = { format: 'switchpoint-brain', version: 2, ...sentry(), variants };
  change?.(brain);
  return brain;
}

export const soon = (read) => expect.poll(read, { timeout: 120_000, interval: 20 });

export async function startEditor(port?) {
  port ??= await freePort();
  const hub = await LinkHub.listen({ port, code: CODE });
  let [isOpen, revision] = [true, 0];
  const editor = {
    port,
    events: [],
    heard: (type) => editor.events.filter((event) => event.type === type),
    list: (game = 1) => editor.heard('agents').findLast((each) => each.game === game)?.agents,
    names: (game) => editor.list(game)?.map(({ name }) => name),
    send: (message, game = 1) => hub.send(game, message),
    /** Gives the game's error, if it has one. */
    async edit(brain, game = 1) {
      const sent = ++revision;
      const answer = () => editor.heard('loaded').find((each) => each.revision === sent);
      editor.send({ type: 'brain', revision: sent, brain }, game);
      await soon(answer).toBeDefined();
      return answer().error;
    },
    async close() {
      if (isOpen) await ((isOpen = false), hub.close());
    },
  };
  const read = async () => isOpen && (editor.events.push(...(await hub.read())), void read());
  void read();
  onTestFinished(() => editor.close());
  return editor;
}

/** `run` takes lines of GDScript, in which `a` is the NPC named A. `end` gives what Godot logged. */
export async function startGame(project, { env = {}, args = [] } = {}) {
  project.write('sentry.brain.json', JSON.stringify(brainOf()));
  const port = await programPort({
    command: GODOT,
    args: [
      '--headless',
      '--no-header',
      '--path',
      project.folder,
      '-s',
      'link/game.gd',
      '--',
      ...args,
    ],
    env: { ...process.env, SWITCHPOINT_CODE: '', ...project.env, ...env },
  });
  let log;
  const game = {
    run: async (...lines) => (await port.ask({ code: lines.join('\n\t') })).gives,
    soon: (value) => soon(() => game.run(`return ${value}`)),
    /** Waits for so many of the link's half seconds, by the game's clock. */
    async rounds(count) {
      const start = await game.run('return Time.get_ticks_msec()');
      await game.soon('Time.get_ticks_msec()').toBeGreaterThan(start + 500 * count);
    },
    end: () => (log ??= port.end()),
  };
  onTestFinished(async () => {
    if (!log) expect(await game.end()).toBe('');
  });
  return game;
}

export const pairing = ({ port }) => ({ SWITCHPOINT_CODE: CODE, SWITCHPOINT_PORT: String(port) });

/** A linked game whose NPC, A, is in the editor's list. */
export async function startBoth(project, settings = '{}') {
  const editor = await startEditor();
  const game = await startGame(project, { env: pairing(editor) });
  await game.run(`game.spawn("A", ${settings})`);
  await soon(editor.names).toEqual(['A']);
  return { editor, game };
}
