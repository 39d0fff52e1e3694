// The service worker: keeps one whole version of the game. The build bundles it, and fills in the
// list of files, each with the hash that Workbox checks it against.

import { addPlugins, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';

const FILES = self.__WB_MANIFEST;
/** A host may add a script to the page, so it is checked by the version written in it, not by its hash. */
const PAGE = FILES.find(({ url }) => url === 'index.html');
/** Chromium puts a handover off if one of the page's requests arrives in the middle of it. */
const PAGE_LOAD_MS = 1000;
const isVisit = (request) => request.mode === 'navigate';

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
addPlugins([
  {
    requestWillFetch({ request, state }) {
      state.isPage = request.integrity === PAGE.integrity;
      const integrity = state.isPage ? '' : request.integrity;
      // A wrong file in the browser's HTTP cache would otherwise fail its check for a year.
      return new Request(request, { cache: 'no-cache', integrity });
    },
    async fetchDidSucceed({ response, state }) {
      if (state.isPage && !(await response.clone().text()).includes(PAGE.revision))
        throw new Error('The page is from another version.');
      return response;
    },
    // The stored page is gone and the server's is another version's. It is shown, but not kept.
    handlerDidError: ({ request }) => (isVisit(request) ? fetch(request) : undefined),
    handlerDidRespond: ({ request, event }) => isVisit(request) && mend(event),
  },
]);
importScripts('keep-previous.js');

// Without this, the lazy chunks would fail offline during the first visit.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// The page sends this when the player accepts an update.
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());

/** Workbox refills a missing file only when it is asked for, so this asks for them all. */
async function mend(event) {
  const results = await Promise.allSettled(
    FILES.map(({ url, integrity }) =>
      createHandlerBoundToURL(url)({ event, params: { integrity } }),
    ),
  );
  // A copy that cannot be mended may never get as far as offering the update that would replace it.
  if (results.some(({ status }) => status === 'rejected')) {
    await new Promise((resolve) => setTimeout(resolve, PAGE_LOAD_MS));
    self.registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  }
}
