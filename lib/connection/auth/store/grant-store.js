// Where a grant is kept while its tokens are in use.
import { SerialQueue } from '../../../platform/serial-queue.js';
/** For tokens that can be had again at any time, and that must not outlast the identity that they were given for. */
export class MemoryStore {
    latest;
    #updates = new SerialQueue();
    async read() {
        return this.latest;
    }
    reread() {
        return this.read();
    }
    update(change) {
        return this.#updates.run(async () => (this.latest = await change(() => this.read())));
    }
    async assertWritable() { }
}
