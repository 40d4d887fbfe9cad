/** Plays one sound at a time, and lets the device sleep between them. */
export class Speaker {
  #context = null;
  #source = null;
  #sleep = 0;

  play(samples, sampleRate) {
    if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) {
      return; // Until it has been touched, a page must be silent.
    }
    const context = (this.#context ??= new AudioContext());
    const buffer = new AudioBuffer({length: samples.length, sampleRate});
    buffer.getChannelData(0).set(samples);
    this.#source?.stop();
    this.#source = new AudioBufferSourceNode(context, {buffer});
    this.#source.connect(context.destination);
    this.#source.start();
    context.resume().catch(() => {}); // With no device it is silent.
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => context.suspend().catch(() => {}), 4000);
  }
}
