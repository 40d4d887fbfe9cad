// Each tab keeps its game in a file of its own, as each window does on the desktop.
import {clearStaleMarks, isMarked, occupy} from './open_tabs.js';
import {attempt, store} from './store.js';

const slots = Array.from({length: 64}, (_, index) => index + 1);
const gameFile = (slot) => (slot === 1 ? 'twolayergo/current.sgf' : `twolayergo/current-${slot}.sgf`);
const emptySlot = () => slots.find((slot) => !isMarked(slot) && !store.has(gameFile(slot)));

/** In milliseconds. A tab that is being reloaded looks closed for less than this. */
const longestReload = 3000;

/** What a browser keeps for one tab alone, through a reload and while the tab is put to sleep. */
const session = {
  read: (key) => attempt(() => sessionStorage.getItem(`twolayergo/${key}`), null),
  write: (key, text) => attempt(() => {
    sessionStorage.removeItem(`twolayergo/${key}`); // If there is no room for the new, the old must not stay.
    if (text !== null) {
      sessionStorage.setItem(`twolayergo/${key}`, text);
    }
  }),
};

/**
 * While a tab is away, another may resume its game or put it in the library. So it also keeps a copy in its session,
 * and goes on with that in another slot if it comes back to find its own taken.
 */
export class TabSlot {
  #slot;
  /** What the file held when this tab last read or wrote it. */
  #game;

  static async claim() {
    await clearStaleMarks(slots);
    return new TabSlot(Number(session.read('slot')), session.read('game'));
  }

  constructor(former, copy) {
    const isAsLeft = former && !isMarked(former) && (copy === null || copy === store.text(gameFile(former)));
    const another = () => (copy === null ? slots.find((slot) => !isMarked(slot)) : emptySlot());
    this.#moveTo(isAsLeft ? former : another() ?? slots.at(-1));
    if (copy !== null && !store.has(this.gameFile)) {
      store.writeText(this.gameFile, copy);
    }
    this.keepCopy();
  }

  get gameFile() {
    return gameFile(this.#slot);
  }

  /** Call before each write. */
  holdOn() {
    const isTaken = (store.text(this.gameFile) ?? this.#game) !== this.#game;
    this.#moveTo(isTaken ? emptySlot() ?? this.#slot : this.#slot);
  }

  /** Call after each write. */
  keepCopy() {
    this.#game = store.text(this.gameFile);
    session.write('game', this.#game);
  }

  /** The games that closed tabs have left, but for those that a new tab would resume. */
  async orphans() {
    await new Promise((resolve) => setTimeout(resolve, longestReload));
    return slots.filter((slot) => slot > this.#slot && !isMarked(slot)).map(gameFile).filter(store.has);
  }

  #moveTo(slot) {
    this.#slot = slot;
    occupy(slot);
    session.write('slot', slot);
  }
}
