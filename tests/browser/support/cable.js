import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP link to the relay for one browser, which can fail the way that a phone's does. */
export class Cable {
  sockets = new Set();
  isDown = false;

  async plugInto(relay) {
    this.server = createServer((near) => {
      if (this.isDown) return near.destroy();
      const far = connect(relay.port, "127.0.0.1");
      for (const [from, to] of [[near, far], [far, near]]) {
        this.sockets.add(from);
        from.on("data", (bytes) => from.isDead || to.write(bytes));
        from.on("error", () => {}).on("close", () => from.isDead || to.end());
      }
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}/`;
    return this;
  }

  /** Every connection goes silent for good, and neither end is told. New ones are refused until `mend`. */
  goSilent() {
    this.isDown = true;
    for (const socket of this.sockets) socket.isDead = true;
  }

  /** Every connection closes. New ones are refused until `mend`. */
  cut() {
    this.isDown = true;
    for (const socket of this.sockets) socket.destroy();
  }

  mend() {
    this.isDown = false;
  }

  unplug() {
    this.cut();
    this.server.close();
  }
}
