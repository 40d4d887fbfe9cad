// A worker's whole program. The build puts it after emscripten's, which defines createModule.

/** An instance of the compiled `code` that has `host` for the browser. The page makes its own with this too. */
function instantiate(code, host) {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, ready) => {
      WebAssembly.instantiate(code, imports).then((instance) => ready(instance, code), reject);
    };
    createModule({host, instantiateWasm, canvas: host.canvas}).then(resolve, reject);
  });
}

if (typeof document === 'undefined') {
  const page = {
    answer(lent, delay) {
      const reply = new Uint8Array(lent);
      postMessage({reply, delay}, [reply.buffer]);
    },
  };
  let instance;

  const run = async ({code, network, job, seed, pace}) => {
    const module = await (instance ??= instantiate(code, {page}));
    if (network) {
      module.addNetwork(network);
    }
    module.runJob(job, seed, pace);
    postMessage({done: true});
  };
  onmessage = ({data}) => run(data).catch(reportError);
}
