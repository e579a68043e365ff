import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export const isRoot = process.getuid?.() === 0;

/** A browser's path: the one that is there, else Debian's package, else a download. */
export async function ensureChromium() {
  const given = Deno.env.get("CHROME_PATH");
  if (given && !existsSync(given)) throw new Error(`CHROME_PATH names ${given}, which does not exist.`);
  const path = given || findInstalled() || await installWithApt() || await download();
  if (path) return path;
  throw new Error(
    "The tests need Chromium and could not get it. Install Chromium or Chrome (on Debian: apt-get install chromium), " +
      "and set CHROME_PATH if it is not on the PATH.",
  );
}

function onPath(name) {
  return (Deno.env.get("PATH") ?? "").split(delimiter).map((folder) => join(folder, name)).find(existsSync);
}

function findInstalled() {
  return [...NAMES.map(onPath), MAC_CHROME].find((path) => path && existsSync(path));
}

async function installWithApt() {
  if (!isRoot || !onPath("apt-get")) return undefined;
  console.log("No Chromium found; installing Debian's package.");
  for (
    const args of [["update", "-qq"], [
      "install",
      "-qq",
      "-y",
      "--no-install-recommends",
      "chromium",
      "fonts-dejavu-core",
    ]]
  ) {
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    await new Deno.Command("apt-get", { args, env, stdin: "null", stdout: "null" }).spawn().status;
  }
  return findInstalled();
}

async function download() {
  const { Browser, getInstalledBrowsers, install, detectBrowserPlatform, resolveBuildId } = await import(
    "@puppeteer/browsers"
  );
  const cacheDir = join(homedir(), ".cache", "milsten-browser");
  try {
    const [kept] = await getInstalledBrowsers({ cacheDir });
    if (kept) return kept.executablePath;
    console.log(`No Chromium found; downloading Chrome for Testing to ${cacheDir}.`);
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), "stable");
    return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
  } catch (error) {
    console.error(`The download failed: ${error.message}`);
    return undefined;
  }
}
