// WebKit through plain WebDriver, with as much of Puppeteer's interface as a Player needs.
import {spawn} from 'node:child_process';
import {createServer} from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import {Host} from './host.js';

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const {port} = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function request(method, url, body, signal) {
  const {value} = await (await fetch(url, {method, body: body && JSON.stringify(body), signal})).json();
  if (value?.error) {
    throw new Error(`${value.error}: ${value.message}`);
  }
  return value;
}

/** WebDriver tells of no errors in the console, so the page keeps its own. */
function keepErrors() {
  const errors = (globalThis.errorsSoFar = []);
  addEventListener('error', ({message}) => errors.push(message));
  console.error = (error) => errors.push(String(error));
}

class Page {
  #send;
  #preludes = [keepErrors];
  #onError = () => {};
  #viewport;

  constructor(send) {
    this.#send = send;
  }

  mouse = {
    click: (x, y, {count = 1} = {}) => this.#point({type: 'pointerMove', x: Math.round(x), y: Math.round(y)},
      ...Array(count).fill([{type: 'pointerDown', button: 0}, {type: 'pointerUp', button: 0}]).flat()),
  };

  /** WebKit's desktop port has no touch screen, so these are the events that one would send. */
  touch(steps) {
    return this.evaluate((steps) => steps.forEach((fingers, step) => {
      const type = fingers.length === 0 ? 'touchend' : ['touchstart', 'touchmove'][Math.min(step, 1)];
      const changedTouches = (fingers.length > 0 ? fingers : steps[step - 1])
        .map(({x, y, id = 0}) => ({identifier: id, clientX: x, clientY: y}));
      document.querySelector('canvas').dispatchEvent(Object.assign(new Event(type, {bubbles: true}), {changedTouches}));
    }), steps);
  }

  setDefaultTimeout(script) {
    return this.#send('POST', '/timeouts', {script});
  }

  on(event, listener) {
    this.#onError = event === 'pageerror' ? listener : this.#onError;
  }

  /** A window cannot be as narrow as a phone, so the game is given that much of one. */
  setViewport(viewport) {
    this.#viewport = viewport;
    return this.#send('POST', '/window/rect', {width: 1100, height: 1000});
  }

  evaluateOnNewDocument(script) {
    this.#preludes.push(script);
  }

  goto(url) {
    return this.#load('/url', {url});
  }

  reload() {
    return this.#load('/refresh', {});
  }

  async evaluate(script, ...args) {
    const [result, errors] = await this.#send('POST', '/execute/sync', {args,
      script: `return (async () => [await (${script})(...arguments), globalThis.errorsSoFar?.splice(0) ?? []])()`});
    errors.forEach(this.#onError);
    return result ?? undefined;
  }

  $eval(selector, script) {
    return this.evaluate(`(selector) => (${script})(document.querySelector(selector))`, selector);
  }

  /** The element with this role and name in the accessibility tree, or null. */
  async byRole(role, name) {
    const all = await this.#send('POST', '/elements', {using: 'css selector', value: 'button, input, select, [role]'});
    for (const element of all) {
      // The driver answers with an error for what is hidden, and so not in the tree.
      const computed = (what) => this.#send('GET', `/element/${Object.values(element)[0]}/${what}`).catch(() => null);
      if (await computed('computedlabel') === name && await computed('computedrole') === role) {
        return {evaluate: (script, ...args) => this.evaluate(script, element, ...args)};
      }
    }
    return null;
  }

  #point(...actions) {
    return this.#send('POST', '/actions', {actions: [{type: 'pointer', id: 'mouse', actions}]});
  }

  #load(path, body) {
    const {width, height} = this.#viewport;
    Host.prelude = `<style>body main {width: ${width}px; height: ${height}px}</style>` +
      this.#preludes.map((script) => `<script>(${script})()</script>`).join('');
    return this.#send('POST', path, body);
  }
}

/** A driver, and its browser with a profile of its own. Null if the browser does not come up, as now and then. */
async function startSession() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    detached: true, // So that it and the browser can be stopped as one group.
    // Its sandbox needs user namespaces, which a container may not have.
    env: {...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1'},
  });
  const close = () => process.kill(-driver.pid, 'SIGKILL');
  const address = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 200 && !await request('GET', `${address}/status`).catch(() => null); ++tries) {
    await sleep(100);
  }
  const session = await request('POST', `${address}/session`, {capabilities: {}}, AbortSignal.timeout(30_000))
    .catch(() => null);
  if (!session) {
    close();
    return null;
  }
  const send = (method, path, body) => request(method, `${address}/session/${session.sessionId}${path}`, body);
  return {newPage: () => new Page(send), close};
}

/** Each context is a session, with one page. */
export function launchWebKit() {
  return {
    async createBrowserContext() {
      for (let tries = 0; tries < 3; ++tries) {
        const session = await startSession();
        if (session) {
          return session;
        }
      }
      throw new Error('WebKit did not start');
    },
    close() {},
  };
}
