import type { Command } from 'commander';
import { World, type TickReport } from '../../../runtime/design-time/sandbox/world.js';
import { checkJoined } from '../../../schemas/check/joined.js';
import { checkVariant, wholeNumber } from '../common/arguments.js';
import { loadProject } from '../common/project-file.js';
import { blamingArguments, type Terminal } from '../common/terminal.js';

interface SimulateOptions {
  scene: string;
  ticks: number;
  seed?: number;
  variant?: string;
  json?: boolean;
}

function describeTick({ tick, agents }: TickReport): string {
  const parts = Object.entries(agents).map(([id, { position, state, action }]) => {
    const place = position.map((value) => value.toFixed(2)).join(', ');
    return `${id} at (${place})${state === null ? '' : ` in ${state}`}: ${action ?? 'no action'}`;
  });
  return `${tick}  ${parts.join('; ')}`;
}

function lineOf(world: World): object {
  const { tick, agents } = world.report();
  const { npcs, player } = world;
  return {
    tick,
    agents: Object.fromEntries(npcs.map(({ id, health }) => [id, { ...agents[id], health }])),
    player: player && { position: player.position, health: player.health },
  };
}

export function addSimulate(cli: Command, terminal: Terminal): void {
  cli
    .command('simulate')
    .description('play a scene without a window, and print one line a tick')
    .argument('<file>', 'a project')
    .requiredOption('--scene <name>', 'the scene')
    .requiredOption('--ticks <count>', 'how many ticks to play', wholeNumber)
    .option('--seed <number>', "the seed; the scene's own by default", wholeNumber)
    .option('--variant <name>', "use a variant's numbers for every NPC")
    .option('--json', 'print JSON')
    .action(async (file: string, { scene, ticks, seed, variant, json }: SimulateOptions) => {
      const project = await loadProject(file, checkJoined);
      checkVariant(project, variant);

      const world = blamingArguments(() => new World(project, scene, { seed, variant }));
      for (let tick = 0; tick < ticks; tick++) {
        world.step();
        // JSON has no undefined, and an unset key should still be listed.
        await terminal.out(
          json
            ? JSON.stringify(lineOf(world), (_, value: unknown) => value ?? null)
            : describeTick(world.report()),
        );
      }
    });
}
