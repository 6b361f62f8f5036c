/** Stands in for a web worker in unit tests: the same messages, answered on the test's thread. */
import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';

/** `api` may be a promise. Messages wait in the port until it is there. */
export function inThreadWorker(api) {
  const { port1, port2 } = new MessageChannel();
  void Promise.resolve(api).then((loaded) => expose(loaded, port2));
  return Object.assign(port1, { terminate: () => port1.close() });
}

/** Makes `import Worker from './worker.js?worker'` serve that module's exported `api`. */
export const inThreadWorkers = {
  name: 'in-thread-workers',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.ts?worker')) return undefined;
    const script = JSON.stringify(id.replace('?worker', ''));
    return `
      import { inThreadWorker } from '/test/support/workers.ts';
      export default function () {
        return inThreadWorker(import(${script}).then(({ api }) => api));
      }`;
  },
};
