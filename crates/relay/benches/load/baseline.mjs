// The yardstick: a minimal room relay on Node's `ws`. It sends the same frames as the real relay for the load tool's
// traffic, but signs nothing, limits nothing and watches nobody.

import { WebSocketServer } from "ws";

const LETTERS = "BCDFGHJKMNPRSTWXZ";
const ID = "0".repeat(24);
const rooms = new Map();

function broadcast(room, message) {
  const frame = JSON.stringify(message);
  for (const member of room.members) member.send(frame);
}

function keep(room, { version, terms, body }) {
  const header = { code: room.code, room: ID, opened: 0, epoch: 1, version, host: ID, author: ID, at: Date.now(), terms };
  room.state = { header, body, signature: "0".repeat(32) };
}

function create(host, draft) {
  const digits = [...rooms.size.toString(LETTERS.length).padStart(4, "0")];
  const code = digits.map((digit) => LETTERS[parseInt(digit, LETTERS.length)]).join("");
  const room = { code, host, members: new Set() };
  keep(room, draft);
  rooms.set(code, room);
  setInterval(() => broadcast(room, { beat: { now: Date.now(), version: room.state.header.version } }), 5000);
  return room;
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`Baseline is at http://127.0.0.1:${server.address().port}/`);
});

server.on("connection", (socket) => {
  let room;
  socket.on("message", (frame) => {
    const { hello, intent, publish } = JSON.parse(frame);
    if (hello) {
      room = hello.enter.create ? create(socket, hello.enter.create) : rooms.get(hello.enter.join.code);
      room.members.add(socket);
      socket.send(JSON.stringify({ state: room.state }));
    } else if (intent) {
      room.host.send(JSON.stringify({ intent: { from: ID, at: Date.now(), body: intent } }));
    } else if (publish) {
      keep(room, publish);
      broadcast(room, { state: room.state });
    }
  });
  socket.on("close", () => room?.members.delete(socket));
});
