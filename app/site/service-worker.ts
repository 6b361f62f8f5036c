/**
 * Keeps the site for use offline. A new release is fetched beside the old one, and waits until the
 * last page of that is closed, so that an open page can still load its own parts.
 */
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** The build fills this in. */
declare const SITE_FILES: PrecacheEntry[];
declare const clients: { claim(): Promise<void> };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// The page of the first visit is open already.
addEventListener('activate', () => void clients.claim());
