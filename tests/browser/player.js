// Works the site as a player does: by touch or by mouse, finding each widget by its id.
import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import {launchWebKit} from './webkit.js';

export const inFirefox = process.env.TLG_BROWSER === 'firefox';
export const inWebKit = process.env.TLG_BROWSER === 'webkit';
export const phone = {width: 390, height: 844, deviceScaleFactor: 1, hasTouch: true, isMobile: !inFirefox};
export const desktop = {width: 1024, height: 640};

/** A wait ends with what it waits for, so this only has to outlast the slowest machine. */
const patience = Number(process.env.TLG_PATIENCE_SECONDS ?? 120) * 1000;

/** A click that comes with the focus plays no stone. This outlasts `focusing_click_within` of event_loop.cpp. */
const afterFocus = 100;

/** This outlasts `longest_gap_in_a_burst` of double_clicks.cpp. */
const afterClick = 400;

function program(...names) {
  const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return found.find(existsSync) ?? names[0];
}

export function launch() {
  if (inWebKit) {
    return launchWebKit();
  }
  if (inFirefox) { // It has no WebGL without a display.
    return puppeteer.launch({
      browser: 'firefox', executablePath: program('firefox', 'firefox-esr'), headless: false, timeout: patience,
      extraPrefsFirefox: {'webgl.force-enabled': true},
    });
  }
  return puppeteer.launch({
    executablePath: program('chromium', 'chromium-browser', 'google-chrome'),
    timeout: patience,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing', '--disable-gpu-watchdog',
      '--disable-quic', '--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
}

/** The first answer of `ask` that is not false or missing. */
export async function until(ask, what = ask) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) {
      return answer;
    }
  }
  throw new Error(`waited in vain for ${what}`);
}

const middleOf = ([x, y, width, height]) => ({x: x + width / 2, y: y + height / 2});

export class Player {
  /** What the console showed that it should not have. */
  errors = [];
  #lastPress = {x: Infinity, y: Infinity};

  /** A new tab of `context`, which has not yet gone anywhere. */
  static async sitDown(context, viewport) {
    const player = new Player();
    const page = (player.page = await context.newPage());
    await page.setDefaultTimeout(patience);
    page.on('pageerror', (error) => player.errors.push(error.stack ?? String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error' || message.text().includes('INVALID_')) {
        player.errors.push(message.text());
      }
    });
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(() => {
      if (location.protocol === 'http:' && !localStorage.getItem('twolayergo/settings.json')) {
        localStorage.setItem('twolayergo/settings.json', '{"animation": false}');
      }
    });
    player.byTouch = Boolean(viewport.hasTouch);
    player.devtools = inFirefox || inWebKit ? null : await page.createCDPSession();
    return player;
  }

  async open(address) {
    await this.page.goto(address);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  async comeToFront() {
    await this.page.bringToFront();
    await until(() => this.page.evaluate(() => document.hasFocus()));
    await sleep(afterFocus);
  }

  async #started() {
    const outcome = await until(() => this.page.evaluate(() => 'twolayergo' in globalThis ||
      (document.querySelector('progress').hidden && document.querySelector('#loading-screen p').textContent)));
    if (outcome !== true) {
      throw new Error([outcome, ...this.errors].join('\n'));
    }
    this.canvas = await this.page.$eval('canvas', (canvas) => canvas.getBoundingClientRect().toJSON());
    await sleep(afterFocus);
  }

  /** Calls a function of app/web/probe.cpp. */
  #probe(name, ...rest) {
    return this.page.evaluate((name, rest) => twolayergo.module[name](twolayergo.tab, ...rest), name, rest);
  }

  items() {
    return this.#probe('itemsOnScreen');
  }

  sgf() {
    return this.#probe('gameOnBoard');
  }

  async moves() {
    return (await this.sgf()).match(/;\s*Y?[BW]\[/g)?.length ?? 0;
  }

  /** Waits until the game has this many moves. A click may not be handled before the next frame. */
  reach(count) {
    return until(async () => await this.moves() === count, `move ${count}`);
  }

  async placeOf(point) {
    return middleOf(await this.#probe('placeOfPoint', point));
  }

  async find(id) {
    return (await this.items()).find((item) => item.id === id);
  }

  /** Waits until it is on the screen and enabled. */
  item(id) {
    return until(async () => (await this.items()).find((item) => item.id === id && item.enabled), id);
  }

  /** Each step is the places of all the fingers. They go out together, so that a slow machine makes no long press. */
  touch(...steps) {
    if (inWebKit) {
      return this.page.touch(steps);
    }
    return Promise.all(steps.map((fingers, step) => this.devtools.send('Input.dispatchTouchEvent', {
      type: fingers.length === 0 ? 'touchEnd' : ['touchStart', 'touchMove'][Math.min(step, 1)],
      touchPoints: fingers.map(({x, y, id}) => ({x: x + this.canvas.x, y: y + this.canvas.y, id})),
    })));
  }

  /** A press of its own, and never the second half of a double click. */
  async pressAt({x, y}) {
    if (Math.hypot(x - this.#lastPress.x, y - this.#lastPress.y) <= 20) {
      await this.items(); // The last press has then been handled.
      await sleep(afterClick);
      await this.page.evaluate(() => twolayergo.tab.frame()); // The time of the latest frame does not count as a pause.
    }
    this.#lastPress = {x, y};
    if (!this.byTouch) {
      await this.page.mouse.click(x, y);
    } else {
      await (inFirefox ? this.page.touchscreen.tap(x, y) : this.touch([{x, y}], []));
    }
  }

  async press(id) {
    await this.pressAt(await until(async () => {
      const {rect, clip} = await this.item(id);
      const place = middleOf(rect);
      if (place.y > clip[1] && place.y < clip[1] + clip[3]) {
        return place;
      }
      await this.#scroll(middleOf(clip), Math.sign(place.y - middleOf(clip).y) * clip[3] / 3);
      return null;
    }, `${id} to scroll into view`));
  }

  async #scroll({x, y}, distance) {
    if (this.byTouch || inWebKit) {
      await this.touch([{x, y}], [{x, y: y - distance}], []);
    } else {
      await this.page.mouse.move(x, y);
      await this.page.mouse.wheel({deltaY: 100 * Math.sign(distance)});
    }
  }

  async choose(menu, action) {
    await this.press(`menu/${menu}`);
    await this.press(`menu/${action}`);
  }

  /** A full game against the computer. `size` is the place of the board's size on the sheet. */
  async playTheComputer(size) {
    await this.choose('game', 'new-game');
    for (const id of ['new/opponent/1', 'new/kind/1', `new/size/${size}`, 'yes']) {
      await this.press(id);
    }
  }

  /** The page's own element with this role and name, as a screen reader finds it. */
  byRole(role, name) {
    return inWebKit ? until(() => this.page.byRole(role, name), `the ${role} “${name}”`) :
      this.page.waitForSelector(`aria/${name}[role="${role}"]`);
  }

  /** Such as "E5:1 pass". A finger taps each point, and then the button that plays it. */
  async play(moves) {
    for (const move of moves.split(' ')) {
      if (move === 'pass') {
        await this.press('pass');
        continue;
      }
      await this.pressAt(await this.placeOf(move));
      if (this.byTouch) {
        await this.press('aim/confirm');
      }
    }
  }

  /** Waits until the games of closed tabs have gone to the library. */
  tidied() {
    return this.page.evaluate(() => twolayergo.tidied);
  }

  /** The names of the games in the library. */
  library() {
    return this.page.evaluate(() => twolayergo.store.names().filter((name) => name.includes('/library/')));
  }

  /** The text of every file that is kept. */
  kept() {
    return this.page.evaluate(() => twolayergo.store.names().map(twolayergo.store.text));
  }
}
