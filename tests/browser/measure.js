// Prints the figures of docs/developing/performance.md as JSON. The desktop's program is the first argument.
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {Host} from './host.js';
import {Player, launch, phone, until} from './player.js';

const megabytes = (bytes) => Math.round(bytes / 1e4) / 100;
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** What came over the wire before the first frame, from a host that compresses nothing. */
function bytesBeforePlay(player) {
  return player.page.evaluate(() => {
    const [{startTime}] = performance.getEntriesByName('playable');
    return performance.getEntries().filter((entry) => entry.transferSize && entry.startTime < startTime)
      .reduce((sum, entry) => sum + entry.transferSize, 0);
  });
}

/** By processor time, in turns, so that a busy machine treats both alike. */
async function visitsASecond(player, desktopProgram) {
  const visits = 1500;
  const spent = async () =>
    (await player.devtools.send('Performance.getMetrics')).metrics.find(({name}) => name === 'ThreadTime').value;
  const search = (count) => player.page.evaluate((count) => twolayergo.module.searchEmptyBoard(19, count), count);
  await player.page.evaluate(async () => twolayergo.module.addNetwork(await twolayergo.getNetwork()));
  await player.devtools.send('Performance.enable');
  await search(300); // The browser compiles well only what has been run.
  const [chromium, desktop] = [[], []];
  for (let turn = 0; turn < 3; ++turn) {
    const before = await spent();
    await search(visits);
    chromium.push(visits / (await spent() - before));
    const timed = `TIMEFORMAT='%U %S'; { time "$0" bench --size 19 --search 1 --playouts ${visits} >/dev/null; } 2>&1`;
    const [user, system] = execFileSync('bash', ['-c', timed, desktopProgram]).toString().split(' ').map(Number);
    desktop.push(visits / (user + system));
  }
  return {chromium: Math.round(median(chromium)), desktop: Math.round(median(desktop)),
    share: Math.round(100 * median(chromium) / median(desktop)) / 100};
}

/** A figure of Linux's about the tab's process, which has the workers too. */
async function memoryOf(devtools, figure) {
  const {processInfo} = await devtools.send('SystemInfo.getProcessInfo');
  const read = ({id}) => readFileSync(`/proc/${id}/status`, 'utf8').match(`${figure}:\\s*(\\d+)`)[1];
  return 1024 * Math.max(...processInfo.filter(({type}) => type === 'renderer').map(read));
}

/** Returns a function that stops the watch and gives its peaks. Even VmHWM can fall, so it is read all along. */
function watchMemory(devtools) {
  let watching = true;
  const peaks = (async () => {
    const most = {ofItsOwn: 0, withWhatIsShared: 0};
    for (; watching; await sleep(50)) {
      most.ofItsOwn = Math.max(most.ofItsOwn, megabytes(await memoryOf(devtools, 'RssAnon')));
      most.withWhatIsShared = Math.max(most.withWhatIsShared, megabytes(await memoryOf(devtools, 'VmHWM')));
    }
    return most;
  })();
  return () => {
    watching = false;
    return peaks;
  };
}

/** The longest tasks of the page, from a trace. Frames are drawn in animation callbacks, and are left out. */
function longestStall(trace) {
  const events = JSON.parse(Buffer.from(trace)).traceEvents;
  const frames = events.filter(({name}) => name === 'FireAnimationFrame');
  const tasks = events.filter(({name, pid, tid, ts, dur}) => name === 'RunTask' && pid === frames[0].pid &&
    tid === frames[0].tid && dur && !frames.some((frame) => frame.ts >= ts && frame.ts <= ts + dur));
  const longest = (key) => Math.round(tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000);
  return {byTheClock: longest('dur'), ofProcessorTime: longest('tdur')};
}

async function framesWhenLeftAlone(player) {
  const frames = () => player.page.evaluate(() => twolayergo.screen.frames);
  await sleep(6000);
  const before = await frames();
  await sleep(10_000);
  return await frames() - before;
}

const host = await Host.start();
const browser = await launch();
try {
  const player = await Player.sitDown(browser, {...phone, deviceScaleFactor: 3});
  await player.page.evaluateOnNewDocument(() =>
    localStorage.setItem('twolayergo/settings.json', '{"animation": false, "computer_level": 6}'));
  await player.open(host.address);
  const figures = {browser: await browser.version(), megabytesBeforePlay: megabytes(await bytesBeforePlay(player))};

  const stopWatching = watchMemory(await browser.target().createCDPSession());
  await player.playTheComputer(4);
  await player.page.tracing.start({categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline']});
  for (const [turn, point] of ['A1:1', 'T1:1', 'A10:1', 'T10:1'].entries()) {
    await player.play(point);
    await until(async () => {
      await sleep(250);
      return await player.moves() === 2 * turn + 2;
    });
  }
  figures.megabytes = await stopWatching();
  figures.longestStallMilliseconds = longestStall(await player.page.tracing.stop());
  figures.framesIn10IdleSeconds = await framesWhenLeftAlone(player);
  figures.visitsASecond = await visitsASecond(player, process.argv[2]);
  console.log(JSON.stringify(figures, null, 2));
} finally {
  await browser.close();
  host.stop();
}
