import { expose } from 'comlink';
import { Runner } from '../../../../runtime/design-time/batch/pool.js';

export const api = new Runner();

expose(api);
