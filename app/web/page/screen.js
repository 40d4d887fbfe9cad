// The canvas, and when it is drawn.

export class Screen {
  isForFingers = matchMedia('(pointer: coarse)').matches;
  hasFullScreen = Boolean(document.fullscreenEnabled);
  lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  /** How many have been drawn. */
  frames = 0;
  /** What WebGL 2 draws with. Null if there is none. */
  renderer = null;
  #tab = null;
  #timer = 0;
  #frameAskedFor = false;
  #eventsWaiting = false;

  constructor() {
    const gl = document.createElement('canvas').getContext('webgl2');
    if (gl) {
      const name = gl.getParameter(gl.RENDERER);
      const unmasked = name.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
      this.renderer = unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name;
    }
  }

  /** Draws the first frame. */
  show(tab) {
    this.#tab = tab;
    this.#draw();
  }

  /** Something has happened. It is handled before the browser's event is over, while a keyboard may still be raised. */
  wake() {
    if (!this.#eventsWaiting) {
      this.#eventsWaiting = true;
      queueMicrotask(() => {
        try {
          this.#plan(this.#tab?.handleEvents() ?? -1);
        } finally {
          this.#eventsWaiting = false;
        }
        this.#askForFrame();
      });
    }
  }

  toggleFull() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    change?.catch(() => {}); // Where that is not allowed, the page stays as it is.
  }

  #askForFrame() {
    if (!this.#frameAskedFor && this.#tab) {
      this.#frameAskedFor = true;
      requestAnimationFrame(() => {
        this.#frameAskedFor = false;
        this.#draw();
      });
    }
  }

  #draw() {
    ++this.frames;
    this.#plan(this.#tab.frame());
  }

  /** A hidden page gets no frames, but its clocks run on by the timer. */
  #plan(quietMilliseconds) {
    clearTimeout(this.#timer);
    if (quietMilliseconds === 0) {
      this.#askForFrame();
    } else if (quietMilliseconds > 0) {
      this.#timer = setTimeout(() => this.wake(), quietMilliseconds);
    }
  }
}
