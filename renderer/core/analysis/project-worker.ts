import { expose } from 'comlink';
import { PROJECT_JOBS } from './project-jobs.js';

export const api = PROJECT_JOBS;

expose(api);
