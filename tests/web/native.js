// The desktop program, to compare the page with.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { ROOT, repeatUntil } from "./browser.js";

const PROGRAM = process.env.SKIFFWICK ?? build();

/** @returns {string} The path of a debug build. */
function build() {
  const command = ["build", "--quiet", "--message-format=json", "--bin=skiffwick-lite"];
  const messages = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
  return messages.trim().split("\n").map((line) => JSON.parse(line).executable).findLast(Boolean);
}

/**
 * @param {string} replay Its path.
 * @returns {{ ok: boolean, lanterns: number, checksum: string }}
 */
export function verify(replay) {
  return JSON.parse(execFileSync(PROGRAM, ["verify", "--json", replay], { encoding: "utf8" }));
}

/**
 * A bot plays the last district in a real window, which needs a display.
 * @param {string} folder
 * @returns {Promise<string>} The replay's path.
 */
export async function record(folder) {
  const replay = join(folder, "native.skiffwick");
  const play = ["--district=12", "--bot=careless", "--seed=1", "--size=320x200", "--mute"];
  const game = spawn(PROGRAM, [...play, "--data-dir", folder, "--record", replay], { stdio: "inherit" });
  const exit = once(game, "exit");
  try {
    await repeatUntil("the bot's run", () => existsSync(replay) || game.exitCode !== null, () => setTimeout(200));
  } finally {
    game.kill();
    // It writes the replay again as it ends, some ticks longer and so with another checksum.
    await exit;
  }
  return replay;
}

/**
 * Restores a backup into a new data folder, and backs that up in turn.
 * @param {string} backup Its path.
 * @param {string} folder
 * @returns {string} The new backup's path.
 */
export function restoreAndBackUp(backup, folder) {
  const [data, copy] = ["restored", "copy.tgz"].map((name) => join(folder, name));
  execFileSync(PROGRAM, ["restore", "--data-dir", data, backup]);
  execFileSync(PROGRAM, ["backup", "--data-dir", data, copy]);
  return copy;
}
