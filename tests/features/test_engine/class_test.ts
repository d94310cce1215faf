import { layOut } from "../../../src/features/test_engine/class/layout.ts";
import { engineOf } from "../../../src/features/test_engine/judge.ts";
import { equal, match } from "../../support/assert.ts";
import { DOZO, Sandbox } from "../../support/cli.ts";
import { until } from "../../support/terminal.ts";
import { elementsOf } from "../../support/xml.ts";

const CLASS = "test-engine --game dozo --games 1 --class class".split(" ");
/** It prints the board as it came, which is right wherever nothing moves. */
const LAZY = 'grep "#"';

Deno.test("each student gets the same rules, and a reason that tells their fault apart", async () => {
  using box = new Sandbox({
    "class/lazy_1_901_engine-1.sh": LAZY,
    "class/lazy_1_902_main.sh": "exit 1",
    "class/broken_2_903_engine.sh": "if (",
    "class/slow_3_904_engine.sh": "sleep 600",
    "class/mute_4_905_engine.sh": "",
    "class/wrapped/a/b/engine.sh": LAZY,
    "class/empty/.keep": "",
    "teacher/main.sh": "#!/bin/sh\ntest -e built && . ./engine.sh",
  });
  const { code, results } = await box.json([
    ...CLASS,
    ..."--with teacher --feedback out --time-limit 1 --jobs 4 --json --build".split(" "),
    "sh -n engine.sh && touch built",
    "--",
    "./main.sh",
  ]);
  const lazy = results[2].passed;
  equal([code, lazy > 2], [0, true]);
  equal(results.map(({ student, status, passed }) => [student, status, passed]), [
    ["broken", "build-failed", 0],
    ["empty", "empty", 0],
    ["lazy", "tested", lazy],
    ["mute", "no-answer", 0],
    ["slow", "hang", 0],
    ["wrapped", "tested", lazy],
  ]);
  equal(new Set(results.map(({ rules }) => rules.map(({ rule }) => rule).join())).size, 1);
  match(box.read("out/broken (2).txt"), /0 of \d+ rules\.\n\nThe build failed.*\n.*syntax error/i);
  match(box.read("out/lazy (1).txt"), /^FAIL {2}Dozo steps[^]*input +expected +got/m);
  equal([box.list("out").length, box.list("class").length], [6, 7]);
});

Deno.test("Ctrl-C reports the students who are done, and leaves no scratch folder", async () => {
  using box = new Sandbox({ "class/ann/e": "", "tmp/.keep": "" });
  box.write("class/bo/e", `touch ${box.path}/started; sleep 600`);
  const child = box.spawn(
    [...DOZO, ...CLASS, ..."--time-limit 600 --format csv -- sh e".split(" ")],
    { env: { TMPDIR: `${box.path}/tmp` } },
  );
  await child.stdin.close();
  await until(() => box.list().includes("started"), () => "the second engine to start");
  child.kill("SIGINT");
  const { code, stdout, stderr } = await child.output();
  equal([code, box.list("tmp").filter((name) => name.startsWith("dozo"))], [130, []]);
  match(
    new TextDecoder().decode(stdout),
    /^student,.*\r\nann,0,.*,no-answer,"it printed nothing; the hand-in holds e",0,\d+,0,1\r\n$/,
  );
  match(new TextDecoder().decode(stderr), /Stopped with 1 still to test/);
});

Deno.test("an engine that keeps hanging gets a few times what it needs, not the whole limit", async () => {
  const limits = [];
  const runner = {
    run({ seconds }, input) {
      limits.push(seconds());
      return Promise.resolve({ seconds: 0.2, failure: input ? { kind: "hang" } : undefined });
    },
  };
  const engine = engineOf(runner, [], 5);
  for (const input of ["", "x", "x", "x", ""]) await engine(input);
  equal(limits, [5, 5, 5, 1, 1]);
});

for (
  const [command, supplied, files, placed, unused = 0] of [
    ["python3 engine.py dozo", [], "dozo/engine/engine.py dozo/engine/a/b.py", "engine.py a/b.py"],
    ["javac *.java; java Main", ["Main.java"], "p/p.iml p/src/main/java/W.java", "W.java", 1],
    ["javac coins/*.java", [], "work/coins/W.java", "coins/W.java"],
    ["make", ["coins/Main.java"], "work/coins/W.java", "coins/W.java"],
    ["python3 adapter.py", ["adapter.py"], "report.pdf work/game.py", "game.py", 1],
    ["java -cp src Main", [], "p/src/W.java", "src/W.java"],
    ["python3 lab-3.py", [], "lab-3.py util-1.py a-1.py a-2.py", "lab-3.py util.py a-1.py a-2.py"],
  ]
) {
  Deno.test(`for \`${command}\`, ${files} is laid out as ${placed}`, () => {
    const handed = files.split(" ").map((path) => ({
      path,
      file: path,
      firstPath: path.replace(/-\d/, ""),
    }));
    const layout = layOut(handed, [command], supplied);
    equal([layout.placed.map(({ path }) => path).join(" "), layout.unused.length], [
      placed,
      unused,
    ]);
  });
}

Deno.test("a file wins over its namesake in a zip beside it", () => {
  const files = ["ann/e.py", "ann/old.zip/e.py"].map((file) => ({ path: "e.py", file }));
  for (const order of [files, files.toReversed()]) {
    equal(layOut(order, ["e.py"], []), {
      placed: [files[0]],
      unused: ["e.py (a second copy)"],
      rivals: ["e.py was tested, and not its other version in a zip"],
    });
  }
});

Deno.test("a student's own missing program costs only them, and the teacher's stops the run", async () => {
  using box = new Sandbox({ "class/ann/a": "", "class/bo/w.zip": "", "class/cy/.keep": "" });
  const { results } = await box.json([...CLASS, "--json", "--", "./engine"]);
  equal(results.map(({ reason }) => reason), [
    "./engine is missing, or cannot be started; the hand-in holds a",
    "not read: w.zip (it is damaged, or is no zip)",
    "nothing was handed in",
  ]);
  const { out } = await box.dozo([...CLASS, "--", "sh", "adapter.sh"]);
  match(out, /^ann .*exit code \d+ \(.*adapter\.sh[^]*name it with `--with`/m);
  equal((await box.dozo([...CLASS, "--", "no-such-program"])).code, 2);
});

Deno.test("an engine that gives no answer fails each rule in JUnit, and hears of it once", async () => {
  using box = new Sandbox({ "class/ann/main.sh": "exit 1" });
  const { out } = await box.dozo([
    ...CLASS,
    ..."--format junit --feedback f -- sh main.sh".split(" "),
  ]);
  const [suites, , first] = elementsOf(out);
  equal([suites.failures, first.classname], [suites.tests, "ann"]);
  equal(box.read("f/ann.txt").match(/FAIL/g).length, 1);
});
