import { expose } from 'comlink';
import { SessionService } from './service.js';

export const api = new SessionService();

expose(api);
