import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import x11 from "x11";

/** A virtual X display of its own, and what a user can do to the one window on it. */
export async function startDisplay({ pixelRatio = 1 } = {}) {
  const server = spawn("Xvfb", ["-displayfd", "3", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const name = `:${Number.parseInt((await once(server.stdio[3], "data"))[0], 10)}`;
  const { client, screen } = await promisify(x11.createClient)({ display: name });
  const [{ root }] = screen;
  const atom = (text) => promisify(client.InternAtom.bind(client))(false, text);
  const xdotool = async (...words) =>
    (await promisify(execFile)("xdotool", words.map(String), { env: { ...process.env, DISPLAY: name } })).stdout;
  const findWindow = async () =>
    Number.parseInt(await xdotool("search", "--sync", "--onlyvisible", "--name", "ai4anim"), 10);
  const send = (target, type, words) => {
    const event = Buffer.alloc(32);
    for (const [i, word] of [type, ...words].entries()) event.writeUInt32LE(word, 4 * i);
    client.SendEvent(target, false, 0, event);
  };
  const CLIENT_MESSAGE = 33 | (32 << 8);
  const tell = async (window, topic, words) => send(window, CLIENT_MESSAGE, [window, await atom(topic), ...words]);
  client.ChangeProperty(
    0,
    root,
    await atom("RESOURCE_MANAGER"),
    await atom("STRING"),
    8,
    `Xft.dpi: ${96 * pixelRatio}\n`,
  );
  await atom("ATOM");

  return {
    name,
    xdotool,
    findWindow,
    /** As a window manager does for the close button. */
    closeWindow: async () => tell(await findWindow(), "WM_PROTOCOLS", [await atom("WM_DELETE_WINDOW")]),
    /** As a file manager does, by the XDND protocol. */
    drop: async (paths) => {
      const [window, source] = [await findWindow(), client.AllocID()];
      const [selection, uriList] = [await atom("XdndSelection"), await atom("text/uri-list")];
      client.CreateWindow(source, root, 0, 0, 1, 1);
      client.SetSelectionOwner(source, selection);
      const asked = new Promise((resolve) =>
        client.on("event", (event) => event.name === "SelectionRequest" && resolve(event)),
      );
      await tell(window, "XdndEnter", [source, 5 << 24, uriList]);
      await tell(window, "XdndDrop", [source]);
      const { requestor, property, time } = await asked;
      client.ChangeProperty(
        0,
        requestor,
        property,
        uriList,
        8,
        paths.map((path) => `${pathToFileURL(path)}\r\n`).join(""),
      );
      const SELECTION_NOTIFY = 31;
      send(requestor, SELECTION_NOTIFY, [time, requestor, selection, uriList, property]);
    },
    stop: async () => {
      client.on("error", () => {});
      client.terminate();
      server.kill();
      await once(server, "exit");
    },
  };
}
