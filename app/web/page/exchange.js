// Files and text, coming and going. `tell` passes something on to the game, as in tell((tab) => tab.dropText(text)).

/** One byte more than the game will read, so that it can say that the file is too large. */
const mostBytes = (64 << 20) + 1;

/** A folder, or a file that has gone, reads as an empty one. */
const bytesOf = (file) => file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));

export class Files {
  #tell;
  #input = null;

  constructor(tell) {
    this.#tell = tell;
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      const content = file ? await bytesOf(file) : event.dataTransfer.getData('text/plain');
      tell((tab) => (file ? tab.dropFile(file.name, content) : tab.dropText(content)));
    });
  }

  /** With no filter, since a phone that does not know SGF would then offer no file at all. */
  choose() {
    this.#input?.remove();
    const input = (this.#input = Object.assign(document.createElement('input'), {type: 'file', hidden: true}));
    document.body.append(input); // Or on iOS it may be collected before its answer comes.
    input.addEventListener('cancel', () => this.#tell((tab) => tab.chooseNoFile()));
    input.addEventListener('change', async () => {
      const [file] = input.files;
      const bytes = await bytesOf(file);
      this.#tell((tab) => tab.chooseFile(file.name, bytes));
    });
    input.click();
  }

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
    Object.assign(document.createElement('a'), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

export class Clipboard {
  #tell;
  #pasted = null;

  constructor(tell, pushKey) {
    this.#tell = tell;
    addEventListener('paste', (event) => {
      this.#pasted = event.clipboardData.getData('text/plain');
      pushKey('V', true, false);
      queueMicrotask(() => (this.#pasted = null)); // After the game has handled that key.
    });
  }

  /** The text of a paste that is under way. Otherwise null, and the text follows once the browser has asked the user. */
  read() {
    if (this.#pasted === null) {
      Promise.resolve(navigator.clipboard?.readText?.()).catch(() => '')
        .then((text) => this.#tell((tab) => tab.dropText(text ?? '')));
    }
    return this.#pasted;
  }

  /** Whether a phone's own sheet has taken the link. One that fails, and was not just closed, leaves it on the clipboard. */
  share(url) {
    if (!navigator.share || !matchMedia('(pointer: coarse)').matches) {
      return false;
    }
    navigator.share({url}).catch((error) => error.name === 'AbortError' || this.write(url));
    return true;
  }

  /** Whether it has worked so far. */
  write(text) {
    if (navigator.clipboard) {
      navigator.clipboard.writeText(text).catch(() => this.#tell((tab) => tab.refuseCopy()));
      return true;
    }
    // A host without HTTPS has only the old way.
    const fill = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
    };
    addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    removeEventListener('copy', fill);
    return copied;
  }
}
