// Installs the npm package outside the checkout, as an operator does. It needs npm, git and the npm registry.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, runProcess, startServerProcess, tempFolder } from "../support/process.ts";
import { registration } from "../support/server.ts";
import { drive, minutes, park, track } from "../support/track.ts";
import { workbook } from "../support/workbook.ts";

const IMEI = "990000000000010";

const canInstall = Deno.build.os !== "windows" &&
  ["npm", "git"].every((tool) => spawnSync(tool, ["--version"]).status === 0);

function packageTest(name, body) {
  const ignore = !canInstall && Deno.env.get("CI") !== "true";
  Deno.test({
    name: ignore ? `${name} (skipped: it needs npm and git, and no Windows)` : name,
    ignore,
    async fn() {
      await using folder = await tempFolder();
      await body(folder.path);
    },
  });
}

async function run(program, args, cwd) {
  const { code, stdout, stderr } = await runProcess(args, {}, { program, cwd });
  assert.equal(code, 0, stderr);
  return stdout.trim();
}

/** Gives where and how to run the installed command, and a check that it has left its own files alone. */
async function install(folder, source) {
  const [prefix, cwd] = [join(folder, "installed"), join(folder, "work")];
  await Deno.mkdir(cwd);
  await run(
    "npm",
    ["install", "--global", "--prefix", prefix, "--prefer-offline", "--no-audit", source],
    cwd,
  );
  // A folder's time changes too when a file is made in it and removed again.
  const listing = () =>
    ["", ...readdirSync(prefix, { recursive: true })].map((
      name,
    ) => [name, lstatSync(join(prefix, name)).ctimeMs]);
  const installed = listing();
  return {
    where: { program: join(prefix, "bin", "milsten"), cwd },
    assertUntouched: () => assert.deepEqual(listing(), installed),
  };
}

/** Gives the server, still running. Its data is in the default place, below the working folder. */
async function driveThrough(where) {
  await Deno.writeTextFile(join(where.cwd, "stock.csv"), `IMEI\n${IMEI}\n`);
  assert.equal(
    await run(where.program, ["admin", "stock", "import", "stock.csv"], where.cwd),
    `${IMEI} added`,
  );
  await using failing = new AsyncDisposableStack();
  const server = failing.use(await startServerProcess({}, where));
  const form = registration({ Imei: IMEI });
  assert.equal((await server.call("POST", "register-account", form)).status, 200);
  await server.send(IMEI, track([drive(minutes(5)), park(100)]));
  const owner = await server.logIn(form.userName);
  assert.deepEqual((await owner.trips(IMEI)).map((trip) => [trip.distance_m, trip.start_address]), [
    [3000, "Årsta"],
  ]);

  // A worker has to find its own script and libraries.
  const preview = await fetch(`${server.url}/api/v1/user/import?preview=1`, {
    method: "POST",
    headers: { authorization: `Bearer ${owner.token}` },
    body: workbook([["Name", "E-mail"], ["Ann Test", "ann@test.example"]]),
  });
  assert.deepEqual((await preview.json()).data.rows.map(({ errors }) => errors), [[]]);

  const open = await server.browse(form.userName);
  const [script] = (await (await open("/user/realtime-tracking")).text()).match(/\/assets\/[\w-]+\.js/);
  assert.match((await open(script, { method: "HEAD" })).headers.get("content-type"), /javascript/);
  assert.ok(existsSync(join(where.cwd, "data", "store.db")));
  failing.move();
  return server;
}

packageTest(
  "installed from npm pack, it takes a drive, and passes signals and exit codes on",
  async (folder) => {
    const tarball = await run("npm", ["pack", "--silent", "--pack-destination", folder], ROOT);
    const { where, assertUntouched } = await install(folder, join(folder, tarball));
    await using server = await driveThrough(where);

    const answers = [
      [["start"], 1, /^Another Milsten process/],
      [["admin", "stock", "sell"], 2, /^Usage: milsten admin COMMAND$/m],
      [["serve"], 2, /^There is no command "serve"/],
      [["--help"], 0, /^Usage: milsten COMMAND/],
      [["admin", "backup", "."], 0, /work.milsten-\w+\.tar\.gz$/m],
    ];
    for (const [args, exitCode, words] of answers) {
      const { code, stdout, stderr } = await runProcess(args, {}, where);
      assert.match(stdout + stderr, words);
      assert.equal(code, exitCode);
    }
    assert.equal((await server.stop("SIGTERM")).code, 0);
    assert.match(server.output(), /"server\.stopping"/);

    // The server does not catch this one, so the launcher must end by it too.
    await using again = await startServerProcess({}, where);
    assert.equal((await again.stop("SIGHUP")).signal, "SIGHUP");
    assertUntouched();
  },
);

packageTest("installed from a git URL, it takes a drive and has the demo", async (folder) => {
  // A repository of its own, so that what is tested is the files as they are now, committed or not.
  const repository = join(folder, "milsten.git");
  const identity = ["user.name=Test", "user.email=test@test.example", "commit.gpgsign=false"];
  const git = (...args) =>
    run("git", [...identity.flatMap((setting) => ["-c", setting]), `--git-dir=${repository}`, ...args], ROOT);
  await git("init", "--bare");
  await git("--work-tree=.", "add", "--all");
  await git("--work-tree=.", "commit", "--no-verify", "--message", "Test");
  const { where, assertUntouched } = await install(folder, `git+${pathToFileURL(repository)}`);

  await using server = await driveThrough(where);
  assert.equal((await server.stop("SIGINT")).code, 0);
  // Seeding a whole demo is slow, and the browser tests do it. This is as far as it gets before that.
  await Deno.mkdir(join(where.cwd, "data", "demo", "mail"), { recursive: true });
  const demo = await runProcess(["demo"], {}, where);
  assert.deepEqual([demo.code, /work.data.demo holds data that no demo made/.test(demo.stderr)], [1, true]);
  assertUntouched();
});
