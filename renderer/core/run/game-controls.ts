/** The designer's hand on the NPC of a running game. The link's feature plugs the game in. */
import { isDeepEqual } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import { targetOf, type Intervention } from '../../../runtime/design-time/recording/script.js';
import { withIntervention, type LiveState } from './live.js';
import type { RunView } from './run-view.js';

export type GameChange = Extract<Intervention, { change: 'setKey' | 'release' | 'send' }>;

export interface ControlledAgent {
  /** Of the run that shows it. */
  runId: number;
  /** The keys that keep the designer's value. */
  pinned: string[];
  isHeld: boolean;
  change(change: GameChange): void;
}

/** The game has had a change by then, even if the tree wrote over it at once. */
const TICKS_TO_ARRIVE = 30;

export class GameControls {
  private agent: ControlledAgent | undefined;
  /** Sent, and not yet seen in a tick. */
  private readonly unseen = new Map<string, { change: GameChange; tick: number }>();

  constructor(private readonly onChange: () => void) {}

  /** Without an agent, the shown run can only be read. */
  connect(agent: ControlledAgent | undefined): void {
    const before = this.agent;
    this.agent = agent;
    if (agent?.runId !== before?.runId) this.unseen.clear();
    else if (isDeepEqual(agent?.pinned, before?.pinned)) return;
    this.onChange();
  }

  forgetUnseen(): void {
    this.unseen.clear();
    this.onChange();
  }

  /** Says whether the game takes it. */
  send(run: RunView, change: Intervention): boolean {
    if (this.agent?.runId !== run.id || !('key' in change)) return false;
    this.agent.change(change);
    this.unseen.delete(targetOf({ ...change, change: 'setKey' }));
    if (change.change !== 'release')
      this.unseen.set(targetOf(change), { change, tick: run.lastTick });
    this.onChange();
    return true;
  }

  /** A control shows what it was set to at once, and for as long as the NPC is held. */
  shownIn(run: RunView, live: LiveState): LiveState {
    const { agent, unseen } = this;
    if (!live.npc || !run.flags.isInGame) return live;
    if (agent?.runId !== run.id) return { ...live, npc: { ...live.npc, isReadOnly: true } };
    for (const [target, sent] of unseen) {
      // Ticks that are shown meanwhile are from before it was held.
      if (agent.isHeld) sent.tick = run.lastTick;
      const { change, tick } = sent;
      const value = change.change === 'setKey' ? change.value : true;
      const isSeen = run.lastTick > tick && isDeepEqual(own(live.blackboard, change.key), value);
      if (isSeen || run.lastTick > tick + TICKS_TO_ARRIVE) unseen.delete(target);
    }
    const changes = run.flags.isInPast ? [] : [...unseen.values()].map(({ change }) => change);
    const awaited = changes.flatMap(({ change, key }) => (change === 'send' ? key : []));
    return changes.reduce(withIntervention, {
      ...live,
      npc: { ...live.npc, held: agent.pinned, awaited },
    });
  }
}
