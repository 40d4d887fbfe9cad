// The files of the data folder. Each is written to localStorage, which alone of a browser's stores has kept a move by
// the time that the call returns. The library's files then move on to the archive, and so do those that a release
// without one has left.
import {archive} from './archive.js';

/** Reading it throws where the user has turned it off. */
export function attempt(read, otherwise) {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const isArchived = (name) => name.startsWith('twolayergo/library/');
const localNames = () => attempt(() => Object.keys(localStorage), []);
const localText = (name) => attempt(() => localStorage.getItem(name), null);
const removeLocal = (name) => attempt(() => localStorage.removeItem(name));

async function moveToArchive(name, text) {
  if (await archive.write(name, text) && localText(name) === text) {
    removeLocal(name);
  }
}

/** A file is kept as a string with one character for each byte. */
export const store = {
  async open() {
    await archive.open();
    if (archive.hasRoom()) {
      await Promise.all(localNames().filter(isArchived).map((name) => moveToArchive(name, localText(name))));
    }
  },

  names: () => [...new Set([...localNames(), ...archive.names()])],
  text: (name) => localText(name) ?? archive.text(name),
  has: (name) => store.text(name) !== null,
  read: (name) => Uint8Array.from(store.text(name) ?? '', (character) => character.charCodeAt(0)),

  remove(name) {
    removeLocal(name);
    if (archive.text(name) !== null) {
      archive.write(name, null);
    }
  },

  /** Returns "kept", "full" or "refused". */
  write(name, bytes) {
    const piece = 8192;
    const unsigned = new Uint8Array(bytes);
    let text = '';
    for (let at = 0; at < unsigned.length; at += piece) {
      text += String.fromCharCode(...unsigned.subarray(at, at + piece));
    }
    return store.writeText(name, text);
  },

  writeText(name, text) {
    const archived = isArchived(name) && archive.hasRoom();
    if (archived) {
      moveToArchive(name, text);
    }
    try {
      localStorage.setItem(name, text);
      return 'kept';
    } catch (error) {
      if (archived) {
        return 'kept';
      }
      return error.name === 'QuotaExceededError' ? 'full' : 'refused';
    }
  },
};

export const chosenLanguage = () => attempt(() => JSON.parse(store.text('twolayergo/settings.json')).language, '');
