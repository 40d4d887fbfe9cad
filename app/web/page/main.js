// Loads the game, lends it the browser, and starts it.
import {LoadingScreen} from './loading_screen.js';
import {download} from './download.js';
import {Clipboard, Files} from './exchange.js';
import {forwardInput} from './input.js';
import {Screen} from './screen.js';
import {Speaker} from './speaker.js';
import {chosenLanguage, store} from './store.js';
import {TabSlot} from './tab_slot.js';
import {TextBox} from './text_box.js';
import {Workers} from './workers.js';

const canvas = document.getElementById('canvas');
const languages = navigator.languages.map((tag) => tag.split('-')[0]);
const loadingScreen = new LoadingScreen([new URLSearchParams(location.search).get('language'), chosenLanguage(), ...languages]);
const screen = new Screen();
const speaker = new Speaker();
/** Before the download, so that a tab that is reloaded is soon back in its slot. */
const claiming = TabSlot.claim();

/** The script stays in memory, so that a later worker runs this very release whatever the host has by then. */
async function load() {
  const [wasm, glue] = await download(['twolayergo.wasm', 'twolayergo.js'], (share) => loadingScreen.showProgress(share));
  const script = URL.createObjectURL(new Blob([glue], {type: 'text/javascript'}));
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), {src: script, onload, onerror}));
  });
  return {script, code: await WebAssembly.compile(wasm)};
}

/** Takes the game out of the address, so that a reload carries on with it and does not open it again. */
function takeLink() {
  const link = location.href;
  const rest = new URL(link);
  rest.hash = '';
  rest.searchParams.delete('size');
  rest.searchParams.delete('moves');
  history.replaceState(null, '', rest);
  return link;
}

function followThePage(tell) {
  addEventListener('hashchange', () => tell((tab) => tab.openLink(takeLink())));
  addEventListener('pagehide', () => tell((tab) => tab.rest()));
  document.addEventListener('visibilitychange', () => tell((tab) => tab.rest()));
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Or it would never come back.
    tell((tab) => tab.loseGraphics());
    loadingScreen.say('noGraphics');
  });
  canvas.addEventListener('webglcontextrestored', () => {
    tell((tab) => tab.regainGraphics());
    loadingScreen.hide();
  });
}

async function start({script, code}) {
  let module;
  let tab;
  const wake = () => screen.wake();
  const pushKey = (...key) => module.pushKey(...key);
  const tell = (news) => {
    if (tab) {
      news(tab);
      wake();
    }
  };
  const slot = await claiming;
  module = await instantiate(code, {
    canvas, screen, speaker, store, languages,
    site: location.origin + location.pathname,
    tab: slot,
    workers: new Workers({script, code, wake}),
    textBox: new TextBox({wake, pushKey}),
    clipboard: new Clipboard(tell, pushKey),
    files: new Files(tell),
  });
  forwardInput(canvas, module);
  followThePage(tell);
  tab = new module.Tab(takeLink());
  screen.show(tab);
  loadingScreen.hide();
  performance.mark('playable');
  const tidied = slot.orphans().then((files) => files.forEach((file) => tab.adoptGame(file)));
  globalThis.twolayergo = {module, tab, screen, tidied}; // For the tests and the measures.
  return module;
}

/** None of this is needed to play, so it waits for the first frame and may fail. */
async function settleIn(module) {
  if (matchMedia('(display-mode: standalone)').matches) {
    navigator.storage?.persist();
  }
  const [font] = await download(['common-font']);
  module.FS.writeFile('/common-font', font);
  screen.wake();
  speaker.open();
  await navigator.serviceWorker?.register('service_worker.js');
}

async function main() {
  if (screen.renderer === null) {
    return loadingScreen.say('noWebGl');
  }
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    return loadingScreen.say('tooOld');
  }
  loadingScreen.say('loading');
  let release;
  try {
    release = await load();
  } catch (error) {
    console.error(error);
    return loadingScreen.say(error instanceof WebAssembly.CompileError ? 'tooOld' : 'notLoaded');
  }
  addEventListener('error', () => loadingScreen.say('broken'));
  await settleIn(await start(release)).catch(console.warn);
}

main().catch(reportError);
