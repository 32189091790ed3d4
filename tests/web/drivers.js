// Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 90_000;

/** Tries until it gives something. */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const found = await attempt().catch((error) => void (cause = error));
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** Starts a program in a home of its own. It ends with the test, as does all that it starts. */
async function start(t, command, prepare) {
  const home = await mkdtemp(`${tmpdir()}/reversi-browser-`);
  const env = { ...process.env, HOME: home, LANG: "en_GB.UTF-8", NO_AT_BRIDGE: "1" };
  const child = spawn(command, await prepare(home), { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  t.after(() => {
    if (child.exitCode === null) process.kill(-child.pid);
    return rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
  return home;
}

/** Firefox needs no driver: it takes the commands on a socket, each as its length, a colon and JSON. */
export async function firefox(t) {
  const home = await start(t, "firefox-esr", async (home) => {
    await writeFile(`${home}/user.js`, 'user_pref("marionette.port", 0);');
    return ["--headless", "--marionette", "--no-remote", "--profile", home];
  });
  const port = await until("Firefox", async () => Number(await readFile(`${home}/MarionetteActivePort`, "utf8")));
  const socket = connect(port, "127.0.0.1");
  t.after(() => socket.destroy());
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start ? start + parseInt(unread) : Infinity;
      if (end <= unread.length) {
        const message = JSON.parse(unread.subarray(start, end));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  }
  async function send(command, parameters = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await receive();
  await send("NewSession");
  return {
    go: (url) => send("Navigate", { url }),
    reload: () => send("Refresh"),
    run: (code, ...args) => send("ExecuteScript", { script: `return (${code})(...arguments)`, args }),
    perform: (...actions) => send("PerformActions", { actions }),
    screenshot: () => send("TakeScreenshot", { full: false }),
  };
}

export async function webKit(t) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  await start(t, "xvfb-run", () => ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until("WebKit", () => send("status"));
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  return {
    go: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    run: (code, ...args) => send(`${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    perform: (...actions) => send(`${session}/actions`, { actions }),
    screenshot: () => send(`${session}/screenshot`),
  };
}
