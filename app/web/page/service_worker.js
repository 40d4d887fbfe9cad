// Keeps one whole release of the site, and serves it with or without a connection.
//
// The build fills in these two, so this file changes with each release. That is how a browser learns of one: it fetches
// it in the background, and the next load has it. What the player has kept is elsewhere, and is never touched.
const release = '@RELEASE@';
const files = '@FILES@'.split(' ');

const prefix = `twolayergo ${registration.scope} `;

addEventListener('install', (event) => {
  // A folder that is named after its release never changes, so the browser's copy will do.
  const requests = files.map((file) => new Request(file, {cache: file.startsWith(release) ? 'default' : 'reload'}));
  event.waitUntil(caches.open(prefix + release).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

// The release before stays, for a page that is in the middle of loading it.
addEventListener('activate', (event) => event.waitUntil((async () => {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + release);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
})()));

addEventListener('fetch', (event) => {
  const {origin, pathname} = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  event.respondWith((async () => await caches.match(address, {cacheName: prefix + release, ignoreVary: true}) ??
    await caches.match(address, {ignoreVary: true}) ?? fetch(event.request))());
});
