// Drives WebKitGTK, which has Safari's engine, by WebDriver.

import { once } from "node:events";
import { createServer } from "node:net";

import { until } from "../support/until.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(desktop) {
  const port = await freePort();
  await desktop.start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`]);

  /** With no body it only asks. */
  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until("the driver to listen", () => send("status").catch(() => false));
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  return {
    visit: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: () => send(`${session}/screenshot`),
    perform: (actions) => send(`${session}/actions`, { actions }),
  };
}
