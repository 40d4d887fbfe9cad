// The large files come gzipped by the build, since a plain host may not compress anything.
import sizes from './sizes.js';

/** Their bytes. `onProgress` hears shares from 0 to 1. */
export function download(names, onProgress = () => {}) {
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let done = 0;
  return Promise.all(names.map(async (name) => {
    const response = await fetch(new URL(`${name}.packed`, import.meta.url));
    if (!response.ok) {
      throw new Error(`${response.url}: ${response.status}`);
    }
    const counter = new TransformStream({
      transform(chunk, next) {
        done += chunk.length;
        onProgress(done / total);
        next.enqueue(chunk);
      },
    });
    const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  }));
}
