import { expose } from 'comlink';
import { STUDY_JOBS } from './study-jobs.js';

export const api = STUDY_JOBS;

expose(api);
