import assert from 'node:assert/strict';
import {mkdtemp, readFile, readdir, rm} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, before, test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {Host} from './host.js';
import {Player, desktop, inFirefox, inWebKit, launch, phone, until} from './player.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Most of a test's time goes on drawing without a GPU, so what does not depend on the size is tried in a small one. */
const small = {width: 390, height: 500};
const onlyInChromium = {skip: (inFirefox || inWebKit) && 'it needs the protocol of Chromium’s developer tools'};
const withSeveralTabs = {skip: inWebKit && 'WebKit’s driver shows one page, and keeps no service worker'};

/** A test with a host and a profile of its own, which fails if any of its tabs had an error in the console. */
function scene(name, body, options = {}) {
  test(name, options, async () => {
    const host = await Host.start();
    const context = await browser.createBrowserContext();
    const players = [];
    const newTab = async (viewport, link = '', prepare = null) => {
      const player = await Player.sitDown(context, viewport);
      players.push(player);
      if (prepare) {
        await player.page.evaluateOnNewDocument(prepare);
      }
      await (link === null || player.open(host.address + link));
      return player;
    };
    try {
      await body({host, context, newTab});
    } finally {
      await context.close();
      host.stop();
      assert.deepEqual(players.flatMap((player) => player.errors), []);
    }
  });
}

for (const [device, viewport] of Object.entries({phone, desktop})) {
  scene(`on a ${device}: a whole game, with a reload in the middle`, async ({newTab}) => {
    const player = await newTab(viewport, '?size=9');
    await player.play('A1:1 A2:1 E5:2 B1:1 F5:2 A1:2');
    await player.reach(6);
    const played = await player.sgf();
    await player.reload();
    assert.equal(await player.sgf(), played);

    await player.play('pass pass');
    await player.press('count-anyway');
    await player.press('accept-count/yin');
    await player.press('accept-count/yang');
    await player.item('verdict');
    assert.match(await player.sgf(), /RE\[/);
  });

  scene(`on a ${device}: a lesson, which stays solved`, async ({newTab}) => {
    const player = await newTab(viewport);
    await player.choose('learn', 'new-to-go');
    await player.play('D4');
    await player.item('lesson/remark');
    await player.item('lesson/next');
    await player.reload();
    assert.match(await player.page.evaluate(() => Object.values(localStorage).join()), /"stones"/);
  });
}

scene('the computer moves, hints and reviews, and the page then comes to rest', async ({newTab}) => {
  const player = await newTab(small, '?size=9');
  await player.playTheComputer(2);
  await player.play('E5:1');
  await player.reach(2);
  await player.press('hint');
  await player.item('hint/1');
  await player.choose('play', 'review');
  await until(async () => /YL\[/.test(await player.sgf()));

  const frames = () => player.page.evaluate(() => twolayergo.screen.frames);
  await until(async () => {
    const before = await frames();
    await sleep(2000);
    return await frames() === before;
  });
});

scene('the vector kernels give the bits of the plain ones', async ({newTab}) => {
  const {page} = await newTab(small, '?size=9&moves=C3:1+C3:2+D3:2+C4:2+G7:1+C4:1');
  const agreement = await page.evaluate(async () => {
    twolayergo.module.addNetwork(await twolayergo.getNetwork());
    return twolayergo.module.agreementOfKernels(twolayergo.tab);
  });
  assert.deepEqual(agreement, {WASM: true, plain: true});
});

scene('under a notch, fingers orbit, zoom and inspect, and a text box is a real one', async ({host, newTab}) => {
  const player = await newTab({...phone, deviceScaleFactor: 2}, null);
  await player.devtools.send('Emulation.setSafeAreaInsetsOverride', {insets: {top: 47, bottom: 34}});
  await player.open(`${host.address}?moves=E5:1`);
  assert.deepEqual([player.canvas.top, player.canvas.bottom], [47, 810]);
  assert.equal(await player.page.$eval('canvas', (canvas) => canvas.width), 780);
  const span = async () => {
    const [left, right] = [await player.placeOf('A5:1'), await player.placeOf('J5:1')];
    return {length: Math.hypot(right.x - left.x, right.y - left.y), rise: right.y - left.y};
  };
  const start = await span();
  const {x, y} = await player.placeOf('E5:1');
  await player.touch([{x, y}], [{x: x + 60, y}], []);
  const turned = await span();
  assert.ok(Math.abs(turned.rise - start.rise) > 10);
  await player.touch([{x, y, id: 0}, {x: x + 60, y, id: 1}], [{x, y, id: 0}, {x: x + 90, y, id: 1}], []);
  assert.ok((await span()).length > 1.3 * turned.length);

  await player.touch([await player.placeOf('E5:1')]);
  await until(async () => (await player.find('inspect'))?.selected);
  await player.touch([]);

  await player.choose('edit', 'comment');
  await until(() => player.page.evaluate(() => document.activeElement.matches('textarea')));
  await player.page.keyboard.sendCharacter('좋은 수 <b>%s');
  await player.press('yes');
  await until(async () => (await player.sgf()).includes('C[좋은 수 <b>%s]'));
  await until(async () => await player.page.$('textarea') === null);
}, onlyInChromium);

scene('it works offline, and takes up a new release with the game as it was', async ({host, newTab}) => {
  const player = await newTab(small, '?moves=E5:1+E5:2');
  const release = () => player.page.$eval('script', (script) => script.src.split('/').at(-2));
  await until(() => player.page.evaluate(() => navigator.serviceWorker.controller !== null));
  if (!inFirefox) {
    const {installabilityErrors} = await player.devtools.send('Page.getInstallabilityErrors');
    assert.deepEqual(installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito'), []);
  }

  host.release = 'newer';
  await player.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  host.stop();
  await player.reload();
  assert.equal(await release(), 'newer');
  assert.equal(await player.moves(), 2);
  await player.press('hint');
  await player.item('hint/1');
}, withSeveralTabs);

for (const [where, prepare] of [['with locks', null], ['without HTTPS', () => delete Navigator.prototype.locks]]) {
  scene(`two tabs ${where} each keep their game, and a closed tab's is not lost`, async ({newTab}) => {
    const first = await newTab(small, '?moves=A1:1', prepare);
    const second = await newTab(small, '?moves=B2:1+B3:1+B4:1', prepare);
    await first.comeToFront();
    await first.play('J9:1');
    await first.reach(2);
    const games = [await first.sgf(), await second.sgf()];
    await first.reload();
    assert.equal(await first.sgf(), games[0]);

    await first.page.close();
    await second.page.close();
    const third = await newTab(small, '', prepare);
    await third.tidied();
    assert.equal((await third.library()).length, 1);
    const kept = await third.kept();
    assert.ok(games.includes(await third.sgf()));
    assert.ok(games.every((game) => kept.includes(game)));
  }, withSeveralTabs);

  scene(`tabs ${where} take no other's game, and each has its own after a reload`, async ({newTab}) => {
    const first = await newTab(small, '?moves=A1:1', prepare);
    const second = await newTab(small, '', prepare);
    assert.equal(await second.moves(), 0);
    await second.play('B2:1 B3:1');
    await second.reach(2);
    const games = [await first.sgf(), await second.sgf()];

    await Promise.all([first.reload(), second.reload()]);
    await Promise.all([first.tidied(), second.tidied()]);
    assert.deepEqual([await first.sgf(), await second.sgf()], games);
    assert.deepEqual(await first.library(), []);
  }, withSeveralTabs);

  scene(`a tab ${where} that was away comes back to its game, whoever has resumed it`, async ({host, newTab}) => {
    const first = await newTab(small, '?moves=A1:1', prepare);
    const game = await first.sgf();
    await first.page.goto('about:blank');
    const second = await newTab(small, '', prepare);
    await second.play('B2:1');
    await second.reach(2);

    await first.comeToFront();
    await first.open(host.address);
    assert.equal(await first.sgf(), game);
    await second.reload();
    assert.equal(await second.moves(), 2);
  }, withSeveralTabs);

  scene(`the game of a tab ${where} that was killed is resumed`, async ({newTab}) => {
    const killed = await newTab(small, '?moves=A1:1', prepare);
    await killed.page.evaluate(() => (Storage.prototype.removeItem = () => {}));
    await killed.page.close();
    assert.equal(await (await newTab(small, '', prepare)).moves(), 1);
  }, withSeveralTabs);
}

scene('a double click on Pass passes once', async ({newTab}) => {
  const player = await newTab(small, '?size=9');
  const [x, y, width, height] = (await player.item('pass')).rect;
  await player.page.mouse.click(x + width / 2, y + height / 2, {count: 2});
  await player.play('E5:1');
  await until(async () => (await player.sgf()).includes('[ee1]'));
  assert.match(await player.sgf(), /;YB\[\];YW\[ee1\]/);
});

scene('a link goes back and forth, and costs no game', async ({context, host, newTab}) => {
  await context.overridePermissions(host.address, ['clipboard-read', 'clipboard-sanitized-write']);
  const player = await newTab(small, '?size=13&moves=E5:1+E5:2&language=ko');
  assert.equal((await player.item('pass')).text, '한 수 쉼');
  const sent = await player.sgf();
  await player.press('copy-link');
  const link = await until(() => player.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${host.address}#`));

  await player.open(`${host.address}?moves=A1:1`);
  const underWay = await player.sgf();
  for (const bad of [link.slice(0, -2), `${host.address}#sgf=${'A'.repeat(600_000)}`]) {
    await player.open(bad);
    await player.item('bad-link/reason');
    await player.press('no');
    assert.equal(await player.sgf(), underWay);
  }
  await player.open(link);
  await until(async () => await player.sgf() === sent);
  assert.ok((await player.kept()).includes(underWay));
  assert.equal(player.page.url(), host.address);
}, onlyInChromium);

scene('records are saved, opened, dropped and pasted, and an export is imported', async ({context, newTab}) => {
  const folder = await mkdtemp(join(tmpdir(), 'twolayergo-'));
  await context.setDownloadBehavior({policy: 'allow', downloadPath: folder});
  const player = await newTab(small, '?moves=E5:1+E5:2');
  const game = await player.sgf();
  const download = async (menu, action, ending) => {
    await player.choose(menu, action);
    return join(folder, await until(async () => (await readdir(folder)).find((name) => name.endsWith(ending))));
  };
  const saved = await download('game', 'save-as', '.sgf');
  await until(async () => await readFile(saved, 'utf8') === game);
  assert.equal((await readFile(await download('game', 'save-picture', '.png'))).readUInt32BE(16), 2000);

  const handOver = (type, record) => player.page.evaluate((type, record) => {
    const data = new DataTransfer();
    if (type === 'drop') {
      data.items.add(new File([Uint8Array.from(record)], 'dropped.sgf'));
      dispatchEvent(new DragEvent(type, {dataTransfer: data}));
    } else {
      data.setData('text/plain', record);
      dispatchEvent(new ClipboardEvent(type, {clipboardData: data}));
    }
  }, type, record);
  await handOver('drop', [...Buffer.from('(;GM[1]SZ[9]CA[EUC-KR]PB[\xb9\xd9\xb5\xcf];B[aa])', 'latin1')]);
  await until(async () => (await player.sgf()).includes('PB[바둑]'));
  await handOver('paste', '(;GM[1]SZ[9]PB[Pasted];B[bb])');
  await until(async () => (await player.sgf()).includes('PB[Pasted]'));

  const [chooser] = await Promise.all([player.page.waitForFileChooser(), player.choose('game', 'open')]);
  await chooser.accept([saved]);
  await until(async () => await player.sgf() === game);

  const exported = await download('learn', 'export', '.json');
  const elsewhere = await newTab(small, '?size=9', () => {
    localStorage.clear();
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = () => open('elsewhere');
  });
  assert.deepEqual(await elsewhere.library(), []);
  const [importer] = await Promise.all([elsewhere.page.waitForFileChooser(), elsewhere.choose('learn', 'import')]);
  await importer.accept([exported]);
  await until(async () => (await elsewhere.library()).length >= 3);
  await rm(folder, {recursive: true});
}, onlyInChromium);

scene('with storage full or refused, a notice says so and play goes on', async ({newTab}) => {
  const full = await newTab(small, '?size=9');
  await full.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 0;) {
      try {
        localStorage.setItem(String(number++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await full.play('E5:1 E5:2');
  assert.match((await full.item('trouble')).text, /No space/);
  await full.reach(2);
  await full.page.evaluate(() => localStorage.removeItem('0'));
  await full.play('D4:1');
  await full.reach(3);
  await until(async () => await full.find('trouble') === undefined);

  const refused = await newTab(small, '?size=9', () => Object.defineProperty(globalThis, 'localStorage', {
    get: () => { throw new DOMException('', 'SecurityError'); },
  }));
  await refused.play('E5:1');
  assert.match((await refused.item('trouble')).text, /Permission denied/);
  await refused.reach(1);
}, withSeveralTabs);

scene('a whole game on 5 lines is played through the accessibility tree alone', async ({newTab}) => {
  const player = await newTab(small);
  const act = async (role, name, script = (element) => element.click(), ...args) =>
    (await player.byRole(role, name)).evaluate(script, ...args);
  const fill = (role, name, value) => act(role, name, (element, value) => (element.value = value), value);
  const hears = (words) => until(async () =>
    words.test(await act('log', 'Play by text', (log) => [...log.children].slice(-4).map((line) => line.textContent).join(' '))), words);
  const point = await player.byRole('textbox', 'Column, row and floor: e5:2');
  const play = await player.byRole('button', 'Play');
  const type = (text) => point.evaluate((element, text) => (element.value = text), text);
  const playAll = async (moves) => {
    for (const move of moves.split(' ')) {
      await type(move);
      await play.evaluate((element) => element.click());
    }
  };

  await act('button', 'New game');
  await playAll('a2:1 a1:1 b1:1 d1:1 a1:2');
  await hears(/Yin played A1:2\. Captured: A1:1\./);
  await playAll('a2:1');
  await hears(/A2:1 is occupied/);
  await fill('textbox', 'Column, row and floor: e5:2', 'a1:1');
  await act('button', 'What is there?');
  await hears(/A1:1 is empty\.\s+A1:2 · Yin’s 1 stone/);

  await playAll('d2:1 c1:1 d3:1 c2:1 d4:1 c3:1 d5:1 c4:1 d1:2 c5:1 d2:2 c1:2 d3:2 c2:2 d4:2 c3:2 d5:2 c4:2 e3:1 c5:2 e3:2');
  await act('button', 'Pass');
  await act('button', 'Pass');
  await hears(/Yin leads by 3\.5/);
  await act('button', 'Accept the score');
  await act('button', 'Accept the score');
  await hears(/Yin wins by 3\.5/);
});

scene('a library of 0.2.0 moves out of localStorage, grows past 5 MB, and is offered a safer home', async ({newTab}) => {
  const player = await newTab(small, '?moves=E5:1', () => {
    Object.defineProperty(navigator, 'storage', {value: {persist: async () => false}});
    if (!sessionStorage.getItem('seeded')) {
      sessionStorage.setItem('seeded', 'yes');
      for (const game of [1, 2, 3]) {
        localStorage.setItem(`twolayergo/library/${game}.sgf`, `(;SZ[9]C[${'x'.repeat(700_000)}];B[aa])`);
      }
    }
  });
  const inLocalStorage = () => player.page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes('/library/')));
  assert.deepEqual(await inLocalStorage(), []);
  await player.page.evaluate(() => {
    for (const game of [4, 5, 6, 7, 8, 9]) {
      twolayergo.store.writeText(`twolayergo/library/${game}.sgf`, twolayergo.store.text('twolayergo/library/1.sgf'));
    }
    twolayergo.store.writeText('twolayergo/library/last.sgf', '(;SZ[9];B[bb])');
  });
  await until(async () => (await inLocalStorage()).length === 0);
  await (await player.byRole('button', 'Close')).evaluate((element) => element.click());
  await player.reload();
  assert.equal((await player.library()).length, 10);
  assert.equal(await player.moves(), 1);
  assert.ok(await player.page.$eval('#keeping', (offer) => offer.hidden));
});

scene('a language chosen in the settings outlasts that of the link', async ({newTab}) => {
  const player = await newTab(small, '?language=ko');
  await player.choose('game', 'settings');
  await player.press('settings/language/more');
  const chosen = await until(async () => {
    const {text} = await player.item('no');
    return /[一-鿿]/.test(text) && text;
  });
  await player.reload();
  await player.choose('game', 'settings');
  assert.equal((await player.item('no')).text, chosen);
});

scene('the game follows the size of its box, and outlives an error that is not its own', async ({newTab}) => {
  const player = await newTab(small, '?moves=E5:1');
  await player.page.evaluate(() => {
    document.querySelector('main').style.height = '420px';
    const known = globalThis.errorsSoFar?.length;
    dispatchEvent(new ErrorEvent('error', {filename: 'chrome-extension://other/script.js'}));
    globalThis.errorsSoFar?.splice(known);
  });
  await until(async () => await player.page.$eval('canvas', (canvas) => canvas.height) === 420);
  assert.ok(await player.page.$eval('#loading-screen', (screen) => screen.hidden));
});

scene('a lost context comes back with the same picture', async ({newTab}) => {
  const player = await newTab(small, '?moves=E5:1+E5:2');
  // Glyphs land elsewhere in a new atlas, which can change a pixel's last bit.
  const differsFromFirst = () => player.page.evaluate(() => {
    twolayergo.tab.frame();
    const canvas = document.querySelector('canvas');
    const copy = Object.assign(document.createElement('canvas'), {width: canvas.width, height: canvas.height}).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const {data} = copy.getImageData(0, 0, canvas.width, canvas.height);
    globalThis.first ??= data;
    return !data.some((value) => value > 0 && value < 255) || data.some((value, at) => Math.abs(value - globalThis.first[at]) > 1);
  });
  assert.ok(!await differsFromFirst());
  await player.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    control.loseContext();
    await next('webglcontextlost');
    control.restoreContext();
    await next('webglcontextrestored');
  });
  await until(async () => !await differsFromFirst());
  await player.play('D4:1');
  await player.reach(3);
});

scene('without WebGL 2 it says so, in the language of the link', async ({host, newTab}) => {
  const {page} = await newTab(small, null, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${host.address}?language=ja`);
  assert.match(await until(() => page.$eval('#loading-screen p', (words) => words.textContent)), /WebGL 2 が必要/);
});
