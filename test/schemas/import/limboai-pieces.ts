/** What the tests of LimboAI's tasks and of its files both build from. */
import { plan, raw, scripted, task } from '../../support/limboai.js';

export const go = (properties) => scripted('Action', 'go', properties);
export const GO = 'action action=Go';
export const vector = (x, y) => raw(`Vector2(${x}, ${y})`);
export const KEYS = plan({ n: 7, x: 0.5, name: 'Bo', on: true, at: vector(1, 2) });
export const set = (name, operation, value) => task('SetVar', { variable: name, operation, value });
