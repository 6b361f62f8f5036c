import { rowOf } from './scenarios.mjs';

/** A scenario's NPCs, each with an agent of one contender. */
export function createCrowd(scenario, contender, size) {
  const npcs = Array.from({ length: size }, scenario.createNpc);
  const agents = npcs.map((npc) => contender.create(npc));
  let ticks = 0;

  function setKeys() {
    for (let index = 0; index < size; index++) {
      scenario.sense(npcs[index], rowOf(index, ticks));
      contender.setKeys?.(agents[index], npcs[index]);
    }
  }

  function think() {
    for (let index = 0; index < size; index++) contender.tick(agents[index], npcs[index]);
    ticks++;
  }

  const tick = () => (setKeys(), think());

  /** Ticks a number of times, and gives the action that each NPC chose on each tick. */
  function choices(count) {
    return Array.from({ length: count }, () => (tick(), npcs.map(({ choice }) => choice))).flat();
  }

  return { setKeys, think, tick, choices };
}
