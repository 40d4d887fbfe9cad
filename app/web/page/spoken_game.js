// The form of index.html by which a screen reader's user plays, and the log that tells them what happens.

/** Gives each element with `data-words` its text, in the game's language. */
export function translate(words) {
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll('[data-words]')) {
    element.textContent = words[element.dataset.words];
  }
}

export class SpokenGame {
  #section = document.getElementById('spoken-game');
  #log = this.#section.querySelector('[role=log]');
  #narration;
  #said = '';

  /** `tell` is as for exchange.js. */
  constructor(module, tab, tell) {
    this.#narration = () => module.narration(tab);
    const [starting, playing] = this.#section.querySelectorAll('form');
    const submitted = (form, act) => form.addEventListener('submit', (event) => {
      event.preventDefault();
      act(form.elements, event.submitter?.name ?? 'play');
    });
    // The same refusal twice is said twice.
    const answered = (news) => {
      tell(news);
      this.#said = '';
      this.follow();
    };
    submitted(starting, ({size, level, capture}) =>
      answered(() => module.startGame(tab, Number(size.value), Number(level.value), capture.checked)));
    submitted(playing, ({point}, action) => {
      if (action === 'ask') {
        this.#say(module.whatIsAt(tab, point.value));
      } else {
        answered(() => module.act(tab, action, point.value));
        point.value = '';
      }
    });
    for (const type of ['keydown', 'keypress', 'keyup', 'paste']) {
      this.#section.addEventListener(type, (event) => event.stopPropagation());
    }
    this.#section.hidden = false;
  }

  /** Call whenever the game may have changed. A line that still stands is not said again. */
  follow() {
    const now = this.#narration();
    const before = this.#said.split('\n');
    this.#said = now;
    now.split('\n').filter((line) => !before.includes(line)).forEach((line) => this.#say(line));
  }

  #say(text) {
    const mostLines = 40;
    this.#log.append(Object.assign(document.createElement('p'), {textContent: text}));
    while (this.#log.childElementCount > mostLines) {
      this.#log.firstElementChild.remove();
    }
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
