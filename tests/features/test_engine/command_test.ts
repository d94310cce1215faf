import { join } from "node:path";
import { equal, has, match, ok } from "../../support/assert.ts";
import { DOZO, ROOT, Sandbox } from "../../support/cli.ts";
import { answer } from "../../support/student_engine.ts";
import { until } from "../../support/terminal.ts";
import { elementsOf } from "../../support/xml.ts";
import { slowTest } from "../../support/slow.ts";

/** Starting a shell is far quicker than starting Deno, so this engine looks its answers up. */
const LOOK_UP = 'cat "answers/$(cksum | tr " " -)"';

async function areAlive(box) {
  const { out } = await box.shell(
    "for pid in $(cat pids); do ps -o stat= -p $pid; done | grep -v Z",
  );
  return out !== "";
}

slowTest(
  "--write-cases saves what a right engine passes, and a fault is shown beside the answer",
  async () => {
    using box = new Sandbox();
    const line = "test-engine --game connect --games 5";
    match((await box.dozo(`${line} --write-cases cases`)).out, /Wrote \d+ cases/);
    for (const name of box.list("cases").filter((name) => name.endsWith(".in"))) {
      equal(
        box.read(`cases/${name.replace(".in", ".out")}`),
        answer("connect", box.read(`cases/${name}`)),
      );
    }
    await box.shell(
      'mkdir answers; for f in cases/*.in; do cp ${f%in}out answers/$(cksum < $f | tr " " -); done',
    );
    const words = line.split(" ");
    const right = await box.dozo([...words, "--", "sh", "-c", LOOK_UP]);
    equal([right.code, /FAIL/.test(right.out)], [0, false]);

    const faulty = ["--", "sh", "-c", `${LOOK_UP} > out$$ && sed s/draw/x-won/ out$$`];
    const { code, out } = await box.dozo([...words, "--output", "report.xml", ...faulty]);
    equal(code, 1);
    match(out, /^FAIL {2}A full board with no line is a draw/m);
    match(out, /input +expected +got\n +Connect: 3 +XOX +XOX\n +Dim 3 1 +draw +x-won +</);
    equal((await box.shell(/Repeat it: (.*)/.exec(out)[1])).out, "XOX\nx-won\n");
    equal(elementsOf(box.read("report.xml")).filter(({ tag }) => tag === "failure").length, 1);

    box.write("cases/02.rule", "mine");
    equal([(await box.dozo(`${line} --write-cases cases`)).code, box.read("cases/02.rule")], [
      2,
      "mine",
    ]);
  },
);

for (
  const [kind, script, reason] of [
    ["crash", "printf 'oh \\033[2Jno' >&2; exit 3", /exit code 3/],
    ["crash", "kill -SEGV $$", /SIGSEGV/],
    ["silent", "true", /printed nothing/],
    ["flood", "yes", /printed over/],
    ["hang", "wait", /had not ended after 1 s/],
  ]
) {
  Deno.test(`an engine that runs \`${script}\` fails once, and leaves no process behind`, async () => {
    using box = new Sandbox();
    const command = ["sh", "-c", `sleep 600 & echo $! $$ >> pids; ${script}`];
    const done = await box.dozo([
      ...("test-engine --game dozo --jobs 4 --output r.json --time-limit " +
        (kind === "hang" ? 1 : 60) + " --").split(" "),
      ...command,
    ]);
    const { results } = JSON.parse(box.read("r.json"));
    equal([done.code, results.length], [1, 1]);
    has(results[0], { ok: false, kind });
    match(results[0].reason, reason);
    ok(done.out.length < 3000 && results[0].got.length <= 2000);
    equal([done.out.includes("\x1b"), await areAlive(box)], [false, false]);
  });
}

Deno.test("Ctrl-C ends the engines too", async () => {
  using box = new Sandbox();
  const child = box.spawn([
    ...DOZO,
    ..."test-engine --game coins --jobs 1 --time-limit 600 -- sh -c".split(" "),
    "sleep 600 & echo $! $$ >> p; mv p pids; wait",
  ]);
  await child.stdin.close();
  await until(() => box.list().includes("pids"), () => "the engine to start");
  child.kill("SIGINT");
  equal([(await child.output()).code, await areAlive(box)], [130, false]);
});

Deno.test("the command gets no shell, and one that cannot start is the user's fault", async () => {
  using box = new Sandbox();
  const { code, err } = await box.dozo(["test-engine", "--game", "dozo", "--", "touch x; true"]);
  equal([code, box.list()], [2, []]);
  match(err, /no such program\n.*no shell/);
  match((await box.dozo("test-engine -- true")).err, /`--game` is missing/);
});

Deno.test("no other command keeps the right to run a program", async () => {
  using box = new Sandbox({
    "probe.ts": `import { main } from "${join(ROOT, "src/cli/main.ts")}";
      import { CATALOGUE } from "${join(ROOT, "src/commands.ts")}";
      await main(CATALOGUE, [...Deno.args, "--help"]);
      console.error(Deno.permissions.querySync({ name: "run" }).state);`,
  });
  const stateAfter = async (name) =>
    (await box.exec([...DOZO.slice(0, -1), "probe.ts", name])).err.trim();
  equal(await Promise.all(["test-engine", "validate", "play", "grade"].map(stateAfter)), [
    "granted",
    "prompt",
    "prompt",
    "prompt",
  ]);
});

Deno.test("the program gets only the variables to start with, and those that are named", async () => {
  using box = new Sandbox();
  const line = "TOKEN=a COURSE=b dozo test-engine --game dozo --env COURSE -- sh -c 'env > seen'";
  await box.shell(line);
  const names = box.read("seen").match(/^(TOKEN|COURSE|PATH)(?==)/gm);
  equal(names.sort(), ["COURSE", "PATH"]);
  equal((await box.dozo("test-engine --game dozo --env UNSET -- true")).code, 2);
});

slowTest("time for which dozo is suspended is not the program's", async () => {
  using box = new Sandbox();
  const engine =
    "test -e go || { touch go; kill -STOP $PPID; sleep 1.3; kill -CONT $PPID; sleep 0.2; }";
  const words = "test-engine --game dozo --jobs 1 --time-limit 1 --json -- sh -c".split(" ");
  const { out } = await box.dozo([...words, engine]);
  equal(/had not ended/.test(out), false);
  match(out, /printed nothing/);
});
