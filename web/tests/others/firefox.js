// Drives Firefox by WebDriver BiDi, which it speaks with no driver in between.

import { once } from "node:events";

/** Gives a function that sends one command and waits for its result. */
async function connect(address) {
  const [socket, waiting] = [new WebSocket(address), new Map()];
  socket.onmessage = ({ data }) => {
    const answer = JSON.parse(data);
    waiting.get(answer.id)?.(answer);
  };
  await once(socket, "open");
  return async (method, params) => {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, error, message } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}

export async function startFirefox(desktop) {
  const words = ["--profile", desktop.home, "--remote-debugging-port", "0", "--width", "900", "--height", "720"];
  const firefox = await desktop.start(process.env.FIREFOX ?? "firefox-esr", words);
  const send = await connect(`${(await firefox.says(/ws:\/\/127\.0\.0\.1:\d+/))[0]}/session`);
  await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  return {
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    async evaluate(expression) {
      const { result } = await send("script.evaluate", { expression, target: { context }, awaitPromise: false });
      return result?.value;
    },
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    perform: (actions) => send("input.performActions", { context, actions }),
  };
}
