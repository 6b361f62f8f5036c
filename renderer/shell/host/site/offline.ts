import { notify } from '../../../ui/notices.js';

const NEW_RELEASE = 'A new Switchpoint is ready. It starts once you have closed all its tabs.';

/** Where the browser refuses, as in a private window, the site still works online. */
export async function keepForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./service-worker.js');
  function tellIfWaiting(): void {
    if (registration.waiting && registration.active) notify(NEW_RELEASE);
  }
  const follow = (): void =>
    registration.installing?.addEventListener('statechange', tellIfWaiting);
  registration.addEventListener('updatefound', follow);
  follow();
  tellIfWaiting();
}
