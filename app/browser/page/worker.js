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
      const parcel = new Uint8Array(lent);
      postMessage({parcel, delay}, [parcel.buffer]);
    },
  };
  let instance;

  const carryOut = async ({code, bounds, image, brief}) => {
    const module = await (instance ??= instantiate(code, {page}));
    if (!module.makeRoomFor(bounds.at(-1))) {
      throw new Error('there is no memory to think in');
    }
    for (let part = 0, at = 0; part < bounds.length; part += 2) {
      const length = bounds[part + 1] - bounds[part];
      module.HEAPU8.set(image.subarray(at, at + length), bounds[part]);
      at += length;
    }
    postMessage({emptied: image.buffer}, [image.buffer]);
    module.carryOut(brief);
    postMessage({done: true});
  };
  onmessage = ({data}) => carryOut(data).catch(reportError);
}
