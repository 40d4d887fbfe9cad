// Files in localStorage, which alone of a browser's stores has written a move by the time that the call returns.

/** Reading it throws where the user has turned it off. */
function attempt(read, otherwise) {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

/** A file is kept as a string with one character for each byte. */
export const store = {
  names: () => attempt(() => Object.keys(localStorage), []),
  text: (name) => attempt(() => localStorage.getItem(name), null),
  has: (name) => store.text(name) !== null,
  read: (name) => Uint8Array.from(store.text(name) ?? '', (character) => character.charCodeAt(0)),
  remove: (name) => attempt(() => localStorage.removeItem(name)),

  /** Returns "kept", "full" or "refused". */
  write(name, bytes) {
    const piece = 8192;
    const unsigned = new Uint8Array(bytes);
    let text = '';
    for (let at = 0; at < unsigned.length; at += piece) {
      text += String.fromCharCode(...unsigned.subarray(at, at + piece));
    }
    try {
      localStorage.setItem(name, text);
      return 'kept';
    } catch (error) {
      return error.name === 'QuotaExceededError' ? 'full' : 'refused';
    }
  },
};

export const chosenLanguage = () => attempt(() => JSON.parse(store.text('twolayergo/settings.json')).language, '');

const gameFile = (slot) => (slot === 1 ? 'twolayergo/current.sgf' : `twolayergo/current-${slot}.sgf`);
const lockName = (slot) => `twolayergo/tab-${slot}`;
const slots = Array.from({length: 64}, (_, index) => index + 1);

/** Whether the lock was had. It is then held until the page goes. */
function lock(slot, options) {
  return new Promise((resolve, reject) => {
    navigator.locks.request(lockName(slot), options, (held) => {
      resolve(held !== null);
      return held && new Promise(() => {});
    }).catch((error) => (error.name === 'TimeoutError' ? resolve(false) : reject(error)));
  });
}

/** A tab that was reloaded waits a little for its former self to let go. */
async function lockSlot(former) {
  if (former && await lock(former, {signal: AbortSignal.timeout(2000)})) {
    return former;
  }
  for (const slot of slots) {
    if (await lock(slot, {ifAvailable: true})) {
      return slot;
    }
  }
  throw new Error('every slot is taken');
}

/**
 * Each tab keeps its game in a file of its own, as each window does on the desktop.
 *
 * A host without HTTPS has no locks. There the newest tab signs for the file, and an older one then moves to another.
 */
export class TabSlot {
  #signature = String(Math.random());
  #slot;
  /** The games that closed tabs have left. */
  orphans;

  static async claim() {
    const former = Number(attempt(() => sessionStorage.getItem('twolayergo/slot'), null));
    try {
      const slot = await lockSlot(former);
      return new TabSlot(slot, (await navigator.locks.query()).held.map(({name}) => name));
    } catch {
      return new TabSlot(former || 1, []);
    }
  }

  constructor(slot, locksHeld) {
    this.#moveTo(slot);
    this.orphans = slots.filter((other) => other > slot && !locksHeld.includes(lockName(other)))
      .map(gameFile).filter(store.has);
  }

  get gameFile() {
    return gameFile(this.#slot);
  }

  /** Call before each write. */
  holdOn() {
    if ((store.text(lockName(this.#slot)) ?? this.#signature) !== this.#signature) {
      this.#moveTo(slots.findLast((slot) => !store.has(gameFile(slot))) ?? this.#slot);
    }
  }

  #moveTo(slot) {
    this.#slot = slot;
    store.write(lockName(slot), new TextEncoder().encode(this.#signature));
    attempt(() => sessionStorage.setItem('twolayergo/slot', slot));
  }
}
