// Which slots are those of open tabs.
//
// A tab marks its slot in the store for as long as it is open. One that is killed leaves the mark behind, so a mark
// counts only if a tab still stands by it: with a lock, or on a host without HTTPS by answering a roll call.
import {store} from './store.js';

/** Only a mark that nobody answers for makes a roll call last this long, in milliseconds. */
const longestRollCall = 2000;

const markOf = (slot) => `twolayergo/tab-${slot}`;
const channel = new BroadcastChannel('twolayergo/tabs');
let ownSlot = null;
let releaseLock = null;

channel.addEventListener('message', ({data}) => data === 'who' && ownSlot && channel.postMessage(ownSlot));
// A page that holds a lock is kept out of the back-forward cache.
addEventListener('pagehide', () => {
  store.remove(markOf(ownSlot));
  releaseLock?.();
  releaseLock = null;
});
addEventListener('pageshow', () => ownSlot && occupy(ownSlot));
// Another tab takes the mark away if this one was too slow to answer for it.
addEventListener('storage', ({key, newValue}) => key === markOf(ownSlot) && newValue === null && occupy(ownSlot));

export const isMarked = (slot) => store.has(markOf(slot));

/** Makes it this tab's, until the page goes or takes another. Doing so again renews the mark. */
export function occupy(slot) {
  if (slot !== ownSlot || releaseLock === null) {
    releaseLock?.();
    const released = new Promise((resolve) => (releaseLock = resolve));
    navigator.locks?.request(markOf(slot), {mode: 'shared'}, () => released).catch(() => {});
  }
  ownSlot = slot;
  store.writeText(markOf(slot), 'open');
}

async function withoutLock(slots) {
  const {held} = await navigator.locks.query();
  return slots.filter((slot) => !held.some(({name}) => name === markOf(slot)));
}

function withoutAnswer(slots) {
  const silent = new Set(slots);
  return new Promise((resolve) => {
    const hear = ({data}) => silent.delete(data) && silent.size === 0 && end();
    const end = () => {
      channel.removeEventListener('message', hear);
      resolve([...silent]);
    };
    channel.addEventListener('message', hear);
    channel.postMessage('who');
    setTimeout(end, silent.size > 0 ? longestRollCall : 0);
  });
}

/** Takes away those marks of `slots` that no other tab stands by. */
export async function clearStaleMarks(slots) {
  const marked = slots.filter(isMarked);
  const stale = await withoutLock(marked).catch(() => withoutAnswer(marked));
  stale.map(markOf).forEach(store.remove);
}
