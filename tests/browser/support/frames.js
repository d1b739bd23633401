/** For `visit`'s `before`: passes each frame that the page sends through `rewrite`, as a parsed message. */
export function rewriteFrames(rewrite) {
  return (page) =>
    page.routeWebSocket(/\/ws$/, (socket) => {
      const relay = socket.connectToServer();
      socket.onMessage((frame) => {
        const message = JSON.parse(frame);
        rewrite(message);
        relay.send(JSON.stringify(message));
      });
    });
}

/** Counts the relay's heartbeats to a page, which come five seconds apart: real time, as the relay has lived it. */
export class Heartbeats {
  count = 0;

  listen = (page) => {
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (this.count += payload.startsWith('{"beat"'))));
  };
}
