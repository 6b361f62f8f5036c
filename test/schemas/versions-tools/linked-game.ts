/** Records a linked game as the editor does, with an edit half way. */
import { linkBrain } from '../../../runtime/link/index.js';
import { LIMITS } from '../../../runtime/link/protocol.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { writeGameRecording } from '../../../schemas/files/game-recording.js';
import { gameMessageSchema } from '../../../schemas/host/link.js';
import { fakeSockets } from '../../support/links.js';
import { gameRun } from './behaviour.js';
import { Team } from './game.js';

const [TREE, VARIANT, LONG_LIST] = ['linked', 'veteran', 'posts'];
const TICKS = 20;

export function recordLinkedGame(project) {
  const brain = exportBrain(project, { trees: [TREE] });
  const edited = structuredClone(brain);
  edited.decisions.hunt.inertia = 0.1;
  const brains = [brain, edited];

  const { made, Socket } = fakeSockets();
  let linked;
  const link = (loaded) =>
    (linked ??= linkBrain(loaded, { code: 'ABCD2345', WebSocket: Socket, nameOf: String }));
  const team = new Team(JSON.stringify(brain), { tree: TREE, variant: VARIANT, link });
  const [[socket], [{ agent }]] = [made, team.games];
  socket.say({ type: 'welcome' });
  socket.say({ type: 'watch', agent: 1 });
  team.play(TICKS / 2);
  socket.say({ type: 'brain', revision: 1, brain: edited });
  team.play(TICKS / 2);
  agent.halt();
  agent.set(
    LONG_LIST,
    Array.from({ length: LIMITS.records + 1 }, () => ({})),
  );
  team.play(1);
  linked.closeLink();

  const gameTicks = socket.sent
    .filter(({ type }) => type === 'tick')
    .map((tick) => gameMessageSchema.parse(tick));
  const ticks = { npc: 'npc 1', tree: TREE, variant: VARIANT, shownTick: 12, brains, gameTicks };
  return writeGameRecording(gameRun(ticks).ticks, project).text;
}
