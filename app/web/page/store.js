// Files in localStorage, which alone of a browser's stores has written a move by the time that the call returns.

/** Reading it throws where the user has turned it off. */
export function attempt(read, otherwise) {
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
    return store.writeText(name, text);
  },

  writeText(name, text) {
    try {
      localStorage.setItem(name, text);
      return 'kept';
    } catch (error) {
      return error.name === 'QuotaExceededError' ? 'full' : 'refused';
    }
  },
};

export const chosenLanguage = () => attempt(() => JSON.parse(store.text('twolayergo/settings.json')).language, '');
