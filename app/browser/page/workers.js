// The page's side of WorkerThinker.

/** Most jobs are dropped because they have just answered, and their worker is about to be free. */
const graceMilliseconds = 150;

export class Workers {
  #script;
  #code;
  #memory;
  #wake;
  #spare = null;
  /** An image that a worker has handed back. A new one for each job would pile up faster than they are collected. */
  #emptied = null;
  /** For each errand that is still wanted, the worker that is on it, or null once that is done. */
  #errands = new Map();
  #lastNumber = 0;
  #answers = [];

  /** `memory` gives the program's as it is now, and `wake` hears of each answer. */
  constructor({script, code, memory, wake}) {
    this.#script = script;
    this.#code = code;
    this.#memory = memory;
    this.#wake = wake;
  }

  /** Returns the errand's number. */
  start(lentBounds, brief) {
    const bounds = [...lentBounds];
    const image = this.#copy(bounds);
    const number = ++this.#lastNumber;
    const worker = this.#spare ?? new Worker(this.#script);
    this.#spare = null;
    this.#errands.set(number, worker);
    worker.onmessage = ({data}) => {
      if (data.emptied) {
        this.#emptied = data.emptied;
      } else if (data.done) {
        this.#release(worker, number);
      } else {
        this.#receive(data, number);
      }
    };
    worker.postMessage({code: this.#code, bounds, image, brief}, [image.buffer]);
    return number;
  }

  stop(number) {
    const worker = this.#errands.get(number);
    this.#errands.delete(number);
    if (worker) {
      worker.ending = setTimeout(() => {
        worker.onmessage = null;
        worker.terminate();
      }, graceMilliseconds);
    }
  }

  takeAnswers() {
    return this.#answers.splice(0);
  }

  #copy(bounds) {
    const parts = [];
    for (let at = 0; at < bounds.length; at += 2) {
      parts.push(this.#memory().subarray(bounds[at], bounds[at + 1]));
    }
    const image = new Uint8Array(this.#roomFor(parts.reduce((sum, part) => sum + part.length, 0)));
    let filled = 0;
    for (const part of parts) {
      image.set(part, filled);
      filled += part.length;
    }
    return image;
  }

  /** A new one has room for the heap to grow, which costs no memory until it is used. */
  #roomFor(bytes) {
    const buffer = this.#emptied?.byteLength >= bytes ? this.#emptied : new ArrayBuffer(2 * bytes);
    this.#emptied = null;
    return buffer;
  }

  #receive({parcel, delay}, number) {
    const deliver = () => {
      if (this.#errands.has(number)) {
        this.#answers.push(parcel);
        this.#wake();
      }
    };
    if (delay > 0) {
      setTimeout(deliver, delay);
    } else {
      deliver();
    }
  }

  /** One is kept for the next job. Any more would only hold on to their memory. */
  #release(worker, number) {
    clearTimeout(worker.ending);
    if (this.#errands.has(number)) {
      this.#errands.set(number, null);
    }
    this.#spare?.terminate();
    this.#spare = worker;
  }
}
