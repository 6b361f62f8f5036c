import { expose } from 'comlink';
import { JOBS } from './jobs.js';

export const api = JOBS;

expose(api);
