import { Random } from "../../src/core/random.ts";
import { replay } from "../../src/features/replay/run.ts";
import { randomRows } from "../support/dozo_model.ts";
import { levelText, lint } from "../support/levels.ts";
import { pulledLevel } from "../support/sokoban_model.ts";
import { DOZO, run, seconds, timed, write } from "./measure.ts";

/** Where Debian's `cavepacker-data` puts its levels. */
const MAPS = "/usr/share/games/cavepacker/maps";
const SETS = { Microban: /^microban0[12]_/, XSokoban: /^xsokoban/, Sasquatch: /^sasquatch01_/ };

function filesOf(set: RegExp) {
  return [...Deno.readDirSync(MAPS)].map(({ name }) => name)
    .filter((name) => set.test(name) && name.endsWith(".sok")).sort();
}

function isInstalled() {
  try {
    return Deno.statSync(MAPS).isDirectory;
  } catch {
    return false;
  }
}

/** The results for the levels of a folder, two at a time. */
function solved(folder: string, limit: number) {
  const command = [...DOZO, "solve", folder, "--time-limit", `${limit}`, "--jobs", "2", "--json"];
  return JSON.parse(new TextDecoder().decode(run(command, [0, 1, 3]))).results;
}

/** How many levels of a folder get a verdict in 10 s each. */
function decided(folder: string) {
  const results = solved(folder, 10);
  const count = results.filter(({ status }) => /solved|unsolvable/.test(status)).length;
  return `${count} of ${results.length} decided in 10 s each`;
}

/**
 * A Sokoban room as a Dozo level, with its boxes coloured at random. Nothing if it has findings.
 */
function coloured(sokoban: string, random: Random) {
  const rows = sokoban.split(/\r?\n/).filter((row) => /^ *#[ #$*.@+]*$/.test(row));
  const width = Math.max(...rows.map((row) => row.length));
  const paint = (cell) =>
    "$*".includes(cell) ? random.pick(["R", "B"]) : "@+".includes(cell) ? "@" : ".";
  const text = levelText(rows.map((row) => row.padEnd(width).replace(/[^#]/g, paint)));
  return lint(text).findings.length === 0 ? text : undefined;
}

function fill(folder: string, count: number, draw) {
  for (let made = 0; made < count;) {
    const text = draw();
    if (text) write(folder, `${made++}.txt`, text);
  }
  return folder;
}

/** Ways to make an earlier version of a level: each changes some cells, as patterns pick them. */
const WALL = /(?<=[^#\n].*#?)#(?=.*[^#\n].*#)/g;
const EARLIER = {
  sok: [[[WALL, " "]], [[/\$/g, " "], [/(?<=#.*) (?=.*#)/g, "$"]], [[/\$/g, " "], [/\./g, " "]]],
  txt: [[[WALL, "."]], [[/R/g, "."], [/\./g, "R"]], Array(3).fill([/R/g, "."])],
};

/** Gives each level that 2 s do not decide the solution of an earlier version, and tries again. */
function mended(folder: string, texts: string[], extension: string) {
  const random = new Random("mends");
  const filled = (name, levels) => {
    Deno.mkdirSync(`${folder}/${name}`);
    levels.forEach((text, i) => write(folder, `${name}/${1000 + i}.${extension}`, text));
    return `${folder}/${name}`;
  };
  const hard = solved(filled("all", texts), 2).flatMap(({ status }, i) =>
    status === "unknown" ? texts[i] : []
  );
  const pairs = hard.flatMap((text) =>
    EARLIER[extension].map((changes) => ({
      text,
      old: changes.reduce((old, [pattern, cell]) => {
        const { index } = random.pick([...old.matchAll(pattern)]);
        return old.slice(0, index) + cell + old.slice(index + 1);
      }, text),
    }))
  );
  const cases = solved(filled("old", pairs.map(({ old }) => old)), 6).flatMap(
    ({ status, solution }, i) => {
      const { text } = pairs[i];
      return status === "solved" && replay(text, solution).status !== "solved"
        ? { text, solution }
        : [];
    },
  );
  const edited = filled("new", cases.map(({ text }) => text));
  cases.forEach(({ solution }, i) => write(edited, `${1000 + i}.moves`, solution));
  const count = solved(edited, 2).filter(({ status }) => status === "solved").length;
  return `${count} of ${cases.length} edited levels solved in 2 s each`;
}

export const HARD_LEVELS = {
  *mends(folder) {
    if (!isInstalled()) return yield `skipped, since cavepacker-data is not in ${MAPS}`;
    const random = new Random("mends");
    const texts = (set) =>
      filesOf(set).map((name) =>
        Deno.readTextFileSync(`${MAPS}/${name}`).match(/^ *#[ #$*.@+]*$/gm).join("\n")
      );
    for (const game of ["sok", "txt"]) Deno.mkdirSync(`${folder}/${game}`);
    yield `Sokoban: ${mended(`${folder}/sok`, texts(/^(xsokoban|sasquatch0[14])/), "sok")}`;
    const rooms = texts(/^(xsokoban|sasquatch)/).flatMap((text) => coloured(text, random) ?? []);
    yield `Dozo: ${mended(`${folder}/txt`, rooms, "txt")}`;
  },
  *published(folder) {
    if (!isInstalled()) return yield `skipped, since cavepacker-data is not in ${MAPS}`;
    for (const [title, set] of Object.entries(SETS)) {
      Deno.mkdirSync(`${folder}/${title}`);
      // Copies, since the package keeps a solution beside each level.
      for (const name of filesOf(set)) {
        Deno.copyFileSync(`${MAPS}/${name}`, `${folder}/${title}/${name}`);
      }
      yield `${title}: ${decided(`${folder}/${title}`)}`;
    }
  },

  *improve(folder) {
    if (!isInstalled()) return yield `skipped, since cavepacker-data is not in ${MAPS}`;
    for (const name of filesOf(SETS.XSokoban).slice(0, 10)) {
      Deno.copyFileSync(`${MAPS}/${name}`, `${folder}/${name}`);
    }
    const report = run([
      ...DOZO,
      "solve",
      folder,
      "--improve",
      "moves",
      "--time-limit",
      "10",
      "--jobs",
      "2",
      "--json",
    ], [0, 3]);
    const solved = JSON.parse(new TextDecoder().decode(report)).results.filter(({ before }) =>
      before
    );
    const sum = (count) => solved.reduce((total, result) => total + count(result), 0);
    const share = sum(({ moves }) => moves) / sum(({ before }) => before.moves);
    yield `${solved.length} XSokoban solutions keep ${
      Math.round(100 * share)
    }% of their moves after 10 s each`;
  },

  *rooms(folder) {
    if (!isInstalled()) return yield `skipped, since cavepacker-data is not in ${MAPS}`;
    const random = new Random("rooms");
    const names = random.shuffled(filesOf(/^(xsokoban|sasquatch)/));
    const draw = () => coloured(Deno.readTextFileSync(`${MAPS}/${names.pop()}`), random);
    yield `Dozo in published rooms: ${decided(fill(folder, 60, draw))}`;
  },

  *modest(folder) {
    const random = new Random("modest");
    const draw = () => {
      const boxes = random.pick(["RRRRR", "BBBBB", "RRRRRR", "RRRBBBB", "RRRRBBBB", "RRRRRBBBB"]);
      const text = levelText(
        randomRows(random, 10, 8, `@${boxes}${"#".repeat(random.between(8, 24))}`),
      );
      return lint(text).findings.length === 0 && text;
    };
    yield `Dozo with 5 to 9 boxes: ${decided(fill(folder, 100, draw))}`;
  },

  *warehouses(folder) {
    const random = new Random("warehouses");
    const boards = Array.from({ length: 1000 }, () => pulledLevel(random, 7, 6, 4).join("\n"));
    const file = write(folder, "a.sok", boards.join("\n\n"));
    for (const metric of ["pushes", "moves"]) {
      const time = timed(() =>
        run([...DOZO, "solve", file, "--optimal", metric, "--jobs", "1"], [0, 1])
      );
      yield `the fewest ${metric} of 1,000 Sokoban levels with 4 boxes in ${seconds(time)}`;
    }
  },
};
