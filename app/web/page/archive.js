// The library's files, in IndexedDB, which has room for far more than localStorage's 5 MB. The game cannot wait for a
// read, so all of them are in memory too, and each tab tells the others what it changes.

const channel = new BroadcastChannel('twolayergo/archive');
const files = new Map();
let connection = null;
let isOpen = false;
let isFull = false;

const note = (name, text) => (text === null ? files.delete(name) : files.set(name, text));
channel.addEventListener('message', ({data}) => note(data.name, data.text));

// An open connection would keep the page out of the back-forward cache.
addEventListener('pagehide', () => {
  connection?.then((database) => database.close(), () => {});
  connection = null;
});

/** Resolves once what `work` does with the files is on the disk. */
async function transaction(mode, work) {
  const database = await (connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open('twolayergo', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('files', {keyPath: 'name'});
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }));
  return new Promise((resolve, reject) => {
    const change = database.transaction('files', mode, {durability: 'strict'});
    const request = work(change.objectStore('files'));
    change.oncomplete = () => resolve(request.result);
    change.onabort = () => reject(change.error);
  });
}

export const archive = {
  /** Where the browser refuses, the archive stays shut and takes nothing. */
  async open() {
    try {
      (await transaction('readonly', (all) => all.getAll())).forEach(({name, text}) => files.set(name, text));
      isOpen = true;
    } catch (error) {
      console.warn(error);
    }
  },

  hasRoom: () => isOpen && !isFull,
  names: () => [...files.keys()],
  text: (name) => files.get(name) ?? null,

  /** With no `text`, deletes the file. Resolves to whether that is on the disk. */
  async write(name, text) {
    note(name, text);
    channel.postMessage({name, text});
    const change = (all) => (text === null ? all.delete(name) : all.put({name, text}));
    const kept = await transaction('readwrite', change).then(() => true, () => false);
    isFull = !kept;
    return kept;
  },
};
