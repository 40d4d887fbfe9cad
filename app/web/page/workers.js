// The page's side of WorkerRunner.

/** Most jobs are dropped because they have just answered, and their worker is about to be free. */
const graceMilliseconds = 150;

export class Workers {
  #script;
  #code;
  #wake;
  #getNetwork;
  #spare = null;
  /** For each job that is still wanted, the worker that is on it, or null once that is done. */
  #running = new Map();
  #lastNumber = 0;
  #answers = [];

  /** `wake` hears of each answer. */
  constructor({script, code, wake, getNetwork}) {
    this.#getNetwork = getNetwork;
    this.#script = script;
    this.#code = code;
    this.#wake = wake;
  }

  /** Returns the job's number. */
  start(lent, seed, pace) {
    const job = new Uint8Array(lent);
    const number = ++this.#lastNumber;
    const isNew = this.#spare === null;
    const worker = this.#spare ?? new Worker(this.#script);
    this.#spare = null;
    this.#running.set(number, worker);
    worker.onmessage = ({data}) => {
      if (data.done) {
        this.#release(worker, number);
      } else {
        this.#receive(data, number);
      }
    };
    this.#getNetwork().then((network) =>
      worker.postMessage({job, seed, pace, ...(isNew && {code: this.#code, network})}, [job.buffer]));
    return number;
  }

  stop(number) {
    const worker = this.#running.get(number);
    this.#running.delete(number);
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

  #receive({reply, delay}, number) {
    const deliver = () => {
      if (this.#running.has(number)) {
        this.#answers.push(reply);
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
    if (this.#running.has(number)) {
      this.#running.set(number, null);
    }
    this.#spare?.terminate();
    this.#spare = worker;
  }
}
