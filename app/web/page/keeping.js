// Safari deletes a site's storage after seven days of use without a visit, unless it is on the home screen, and any
// browser may when the disk is full.
import {store} from './store.js';

const offeredMark = 'twolayergo/offered-keeping';
let installPrompt = null;
addEventListener('beforeinstallprompt', (event) => (installPrompt = event));

/** A few games, or a first course's worth of progress. */
function hasSomethingToLose() {
  const progress = store.text('twolayergo/progress.json') ?? '';
  return store.names().filter((name) => name.includes('/library/')).length >= 3 || progress.length > 600;
}

/** Asks the browser to keep the storage. If it will not, offers once to install or to export. */
export async function offerKeeping(exportEverything) {
  if (!hasSomethingToLose() || await navigator.storage?.persist?.()) {
    return;
  }
  if (store.has(offeredMark) || matchMedia('(display-mode: standalone)').matches) {
    return;
  }
  const offer = document.getElementById('keeping');
  const {install} = offer.elements;
  install.hidden = installPrompt === null;
  offer.addEventListener('submit', (event) => {
    event.preventDefault();
    offer.hidden = true;
    store.writeText(offeredMark, 'yes');
    ({install: () => installPrompt.prompt(), export: exportEverything})[event.submitter.name]?.();
  });
  offer.hidden = false;
}
