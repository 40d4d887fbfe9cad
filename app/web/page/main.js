// Loads the game, lends it the browser, and starts it.
import {download} from './download.js';
import {Clipboard, Files} from './exchange.js';
import {forwardInput} from './input.js';
import {offerKeeping} from './keeping.js';
import {LoadingScreen} from './loading_screen.js';
import {Screen} from './screen.js';
import sizes from './sizes.js';
import {Speaker} from './speaker.js';
import {SpokenGame, translate} from './spoken_game.js';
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
const opening = store.open();

const allFonts = Object.keys(sizes).filter((name) => name.endsWith('.otf'));
const {lang} = document.documentElement;
const firstFonts = ['bold', 'regular', lang].map((name) => `${name}.otf`).filter((name) => name in sizes);
const addFonts = (module, names, fonts) => names.forEach((name, at) => module.addFont(name.replace('.otf', ''), fonts[at]));

/** The script stays in memory, so that a later worker runs this very release whatever the host has by then. */
async function load() {
  const [wasm, glue, ...fonts] =
    await download(['twolayergo.wasm', 'twolayergo.js', ...firstFonts], (share) => loadingScreen.showProgress(share));
  const script = URL.createObjectURL(new Blob([glue], {type: 'text/javascript'}));
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), {src: script, onload, onerror}));
  });
  return {script, code: await WebAssembly.compile(wasm), fonts};
}

/** The computer cannot think without it, so it is tried until it comes. */
async function loadNetwork() {
  for (;;) {
    try {
      return (await download(['network']))[0];
    } catch (error) {
      console.warn(error);
      await new Promise((resolve) => setTimeout(resolve, 3000));
    }
  }
}

function dropFromAddress(...parameters) {
  const rest = new URL(location.href);
  rest.hash = '';
  parameters.forEach((name) => rest.searchParams.delete(name));
  history.replaceState(null, '', rest);
}

/** Takes the game out of the address, so that a reload carries on with it and does not open it again. */
function takeLink() {
  const link = location.href;
  dropFromAddress('size', 'moves', 'handicap', 'capture');
  return link;
}

function followThePage(tell) {
  addEventListener('hashchange', () => tell((tab) => tab.openLink(takeLink())));
  addEventListener('pagehide', () => tell((tab) => tab.rest()));
  document.addEventListener('visibilitychange', () => tell((tab) => tab.rest()));
  // SDL listens for the window's size alone, which a bar that comes or goes leaves as it is.
  new ResizeObserver(() => dispatchEvent(new UIEvent('resize'))).observe(canvas.parentElement);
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

async function start({script, code, fonts}) {
  let module;
  let tab;
  let spoken;
  let network;
  const wake = () => screen.wake();
  const pushKey = (...key) => module.pushKey(...key);
  const tell = (news) => {
    if (tab) {
      news(tab);
      wake();
    }
  };
  const getNetwork = () => (network ??= loadNetwork());
  const [slot] = await Promise.all([claiming, opening]);
  module = await instantiate(code, {
    canvas, screen, speaker, store, languages,
    site: location.origin + location.pathname,
    tab: slot,
    workers: new Workers({script, code, wake, getNetwork}),
    textBox: new TextBox({wake, pushKey}),
    clipboard: new Clipboard(tell, pushKey),
    files: new Files(tell),
    words: {
      follow: () => spoken?.follow(),
      changeLanguage() {
        dropFromAddress('language');
        translate(module.pageWords());
      },
    },
  });
  addFonts(module, firstFonts, fonts);
  forwardInput(canvas, module);
  followThePage(tell);
  tab = new module.Tab(takeLink());
  translate(module.pageWords());
  spoken = new SpokenGame(module, tab, tell);
  screen.show(tab);
  loadingScreen.hide();
  performance.mark('playable');
  const tidied = slot.orphans().then((files) => files.forEach((file) => tab.adoptGame(file)));
  globalThis.twolayergo = {module, tab, screen, store, tidied, getNetwork}; // For the tests and the measures.
  return {module, getNetwork};
}

/** None of this is needed for a first move, so it waits for the first frame and may fail. */
async function settleIn({module, getNetwork}) {
  offerKeeping(() => module.pushKey('E', true, true)).catch(console.warn);
  await getNetwork();
  const laterFonts = allFonts.filter((name) => !firstFonts.includes(name));
  addFonts(module, laterFonts, await download(laterFonts));
  screen.wake();
  speaker.open();
  await navigator.serviceWorker?.register('service_worker.js');
}

/** An extension's scripts report their errors to the page too. */
function isOurs({error, filename}, script) {
  return error instanceof WebAssembly.RuntimeError || filename === script || filename.startsWith(new URL('.', import.meta.url));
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
  const {script} = release;
  addEventListener('error', (event) => isOurs(event, script) && loadingScreen.say('broken'));
  const started = await start(release).catch((error) => {
    loadingScreen.say('broken');
    throw error;
  });
  await settleIn(started).catch(console.warn);
}

main().catch(reportError);
