// A real text box over the one that the panels draw. It brings the phone's keyboard, input methods and the clipboard.

const cssColour = (packed) => `rgb(${packed & 255} ${packed >> 8 & 255} ${packed >> 16 & 255})`;

export class TextBox {
  #element = null;
  #id = null;
  /** What the game was last told that it holds. */
  #told = null;
  #wake;
  #pushKey;

  constructor({wake, pushKey}) {
    this.#wake = wake;
    this.#pushKey = pushKey;
  }

  /** Called in each pass for the box that is being typed in. Returns its text. */
  edit(id, text, multiline, [left, top, width, height], [ink, paper]) {
    if (id !== this.#id) {
      this.close();
      this.#open(id, multiline);
    }
    const element = this.#element;
    Object.assign(element.style, {
      left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px`,
      color: cssColour(ink), background: cssColour(paper),
    });
    if (text !== this.#told) {
      element.value = text;
    }
    if (!element.isConnected) {
      document.querySelector('main').append(element);
      element.focus();
    }
    this.#told = element.value.toWellFormed?.() ?? element.value;
    return this.#told;
  }

  close() {
    this.#element?.remove();
    this.#element = this.#id = this.#told = null;
  }

  #open(id, multiline) {
    const element = document.createElement(multiline ? 'textarea' : 'input');
    Object.assign(element, {className: 'text-box', autocomplete: 'off', spellcheck: false});
    element.addEventListener('input', this.#wake);
    for (const type of ['keydown', 'keypress', 'keyup', 'paste']) {
      element.addEventListener(type, (event) => event.stopPropagation());
    }
    element.addEventListener('keydown', (event) => {
      const ctrl = event.ctrlKey || event.metaKey;
      const key = {Escape: 'Escape', Tab: 'Tab', Enter: multiline && !ctrl ? null : 'Return'}[event.key];
      if (key && !event.isComposing && event.keyCode !== 229) { // Safari marks an input method's keys only by this code.
        event.preventDefault();
        this.#pushKey(key, ctrl, event.shiftKey);
      }
    });
    this.#element = element;
    this.#id = id;
  }
}
