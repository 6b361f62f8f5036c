import { expect, test } from 'vitest';
import { humanize } from '../../schemas/format/humanize.js';

test.each([
  ['takeCover', 'Take cover'],
  ['take_cover', 'Take cover'],
  ['WouldAControllerRecoveryHelp', 'Would a controller recovery help'],
  ['isNPCNear', 'Is NPC near'],
  ['countNPCs', 'Count NPCs'],
  ['GoalIsReached', 'Goal is reached'],
  ['wave2Start', 'Wave 2 start'],
  ['move2D', 'Move 2D'],
  ['überÄrger', 'Über ärger'],
])('%s reads "%s"', (name, words) => expect(humanize(name)).toBe(words));
