import { onTestFinished } from 'vitest';
import { GameRun } from '../../renderer/core/session/game-run.js';
import { createGroup, loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { gameMessageSchema } from '../../schemas/host/link.js';
import { fakeSockets } from './links.js';

/** A linked game whose first agent the editor watches. An action runs for ever unless `actions` has it. */
export function playtest(project, { tree, variant, actions = {}, conditions } = {}) {
  const { made, Socket } = fakeSockets();
  let brain = exportBrain(project, { allKeys: true });
  const running = Object.keys(brain.actions).map((name) => [name, () => 'running']);
  const options = { variant, conditions, actions: { ...Object.fromEntries(running), ...actions } };
  const linked = linkBrain(loadBrain(brain, options), { code: 'ABCD2345', WebSocket: Socket });
  onTestFinished(() => linked.closeLink());
  const [[socket], group] = [made, createGroup()];
  socket.say({ type: 'welcome' });
  socket.say({ type: 'watch', agent: 1 });
  const game = {
    spawn: () => linked.createAgent({ tree, group }),
    run: undefined,
    edit(next) {
      brain = exportBrain(next, { allKeys: true });
      socket.say({ type: 'brain', revision: 1, brain });
    },
    tick(values = {}, count = 1) {
      for (const [key, value] of Object.entries(values)) agent.set(key, value);
      for (let left = count; left > 0; left--) agent.tick(0.1);
      for (const sent of socket.sent.splice(0).filter(({ type }) => type === 'tick')) {
        const entry = { tick: gameMessageSchema.parse(sent), brain };
        if (game.run) game.run.receive(entry);
        else game.run = new GameRun({ name: 'orc', tree: tree ?? null }, variant, entry);
        game.run.tick();
      }
    },
  };
  const agent = game.spawn();
  return Object.assign(game, { agent });
}
