import { workerData } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { Runner } from '../../../runtime/design-time/batch/pool.js';

// A port has the web's events, which comlink needs and Node's `Worker` lacks.
expose(new Runner(), workerData as Endpoint);
