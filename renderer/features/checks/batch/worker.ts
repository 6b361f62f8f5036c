import { expose } from 'comlink';
import { measureRun } from '../../../../runtime/design-time/batch/measure.js';

export const api = { measureRun };

expose(api);
