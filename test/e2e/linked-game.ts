import { WebSocket } from 'ws';
import { loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { example } from '../support/examples.js';
import { freePort } from '../support/ports.js';
import { test as base } from './fixtures.js';

export const clock = (editor) => editor.page.getByRole('timer');
export const npcs = (editor) =>
  editor.page.getByRole('group', { name: 'NPCs in the game' }).getByRole('button');
export const lastTick = async (editor) =>
  Number(
    await editor.page
      .getByRole('slider', { name: 'Tick', exact: true })
      .getAttribute('aria-valuemax'),
  );

export const test = base.extend({
  /** Switches the link on, and starts a game whose living agents tick by themselves. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  link: async ({}, provide) => {
    const stops = [];
    await provide(async (editor, project = example('fighter'), tree?) => {
      const port = await freePort();
      await editor.showTab('Game');
      await editor.panel('Game').getByLabel('Port').fill(String(port));
      await editor.button('Switch the link on').click();
      const code = await editor.page.getByRole('status', { name: 'Pairing code' }).textContent();
      const actions = Object.fromEntries(
        Object.keys(project.actions).map((name) => [
          name,
          ({ self }) => ((game.doing[self] = name), 'running'),
        ]),
      );
      const living = new Set();
      const game = {
        code,
        port,
        status: '',
        doing: {},
        spawn(name) {
          const agent = brain.createAgent({ self: name, tree });
          living.add(agent);
          return agent;
        },
        kill: (agent) => (living.delete(agent), agent.halt()),
      };
      const onStatus = (status) => (game.status = status);
      const brain = linkBrain(loadBrain(project, { actions }), {
        code,
        port,
        WebSocket,
        onStatus,
        nameOf: String,
      });
      const timer = setInterval(() => living.forEach((agent) => agent.tick(0.05)), 50);
      stops.push(() => (clearInterval(timer), brain.closeLink()));
      return game;
    });
    for (const stop of stops) stop();
  },
});
