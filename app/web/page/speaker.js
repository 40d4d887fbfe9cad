/** Plays one sound at a time, and lets the device sleep between them. */
export class Speaker {
  #context = null;
  #source = null;
  #sleep = 0;

  /** Opening the device stalls the page, so it is done ahead of the first move. */
  open() {
    if (!this.#context && globalThis.AudioContext) {
      this.#context = new AudioContext();
      this.#rest();
    }
  }

  play(samples, sampleRate) {
    this.open();
    const context = this.#context;
    if (navigator.userActivation?.hasBeenActive === false || !context) {
      return; // Until it has been touched, a page must be silent.
    }
    const buffer = new AudioBuffer({length: samples.length, sampleRate});
    buffer.getChannelData(0).set(samples);
    this.#source?.stop();
    this.#source = new AudioBufferSourceNode(context, {buffer});
    this.#source.connect(context.destination);
    this.#source.start();
    context.resume().catch(() => {}); // With no device it is silent.
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => this.#rest(), 4000);
  }

  #rest() {
    this.#context.suspend().catch(() => {});
  }
}
