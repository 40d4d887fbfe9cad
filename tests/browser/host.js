// A plain file host on this computer, with the site in a subfolder and no header but the type.
import {readFile} from 'node:fs/promises';
import {readdirSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname} from 'node:path';
import {fileURLToPath} from 'node:url';

const site = fileURLToPath(new URL('../../build/web/site/', import.meta.url));
const release = readdirSync(site).find((name) => /^[0-9a-f]{12}$/.test(name));
const folder = '/games/go/';
const types = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};

export class Host {
  /** Put at the start of the page, for a browser that cannot be told to run a script first. */
  static prelude = '';
  /** The release is served under this name. Another makes it a new one. */
  release = release;
  #server = createServer((request, response) => this.#serve(request, response));

  static async start() {
    const host = new Host();
    await new Promise((resolve) => host.#server.listen(0, '127.0.0.1', resolve));
    host.address = `http://127.0.0.1:${host.#server.address().port}${folder}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(request, response) {
    const {pathname} = new URL(request.url, this.address);
    const name = pathname.slice(folder.length).replace(this.release, release) || 'index.html';
    const bytes = pathname.startsWith(folder) ? await readFile(site + name).catch(() => null) : null;
    const type = types[extname(name)];
    response.writeHead(bytes ? 200 : 404, {'Content-Type': type ?? 'application/octet-stream'});
    const text = bytes && type && bytes.toString().replaceAll(release, this.release);
    response.end((type === 'text/html' && text?.replace('<title>', () => `${Host.prelude}<title>`)) || text || bytes);
  }
}
