import { expect } from '@playwright/test';
import { WebSocket } from 'ws';
import { loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { example } from '../support/examples.js';

const CODE = 'K7M2QX4D';
const DT = 1 / 30;

/** Links a game that ticks only when told to, so that its picture is the same each time. */
export async function watchGame(editor) {
  await editor.showTab('Game');
  await editor.panel('Game').getByLabel('Pairing code', { exact: true }).fill(CODE);
  await editor.button('Switch the link on').click();
  await expect(editor.button('Switch off')).toBeVisible();

  const project = example('fighter');
  const actions = Object.fromEntries(
    Object.keys(project.actions).map((name) => [name, () => 'running']),
  );
  const brain = linkBrain(loadBrain(project, { actions }), {
    code: CODE,
    nameOf: (name) => name,
    WebSocket,
  });
  const agents = ['Gatekeeper', 'Archer', 'Captain'].map((self) => brain.createAgent({ self }));
  for (const agent of agents) agent.tick(DT);
  await editor.panel('Game').getByRole('button', { name: 'Gatekeeper' }).click();
  // The game does not say when it has heard whom to report on.
  await editor.page.waitForTimeout(1000);

  for (let tick = 1; tick <= 130; tick++) {
    agents[0].set('health', 1 - 0.11 * Math.floor(tick / 20));
    for (const agent of agents) agent.tick(DT);
  }
  await editor.expectRunningPath(['Priorities', 'Combat', 'Take cover']);
  return () => brain.closeLink();
}
