// Made by `deno task build`.
declare const NodeState: {
    readonly CURRENT: "CURRENT";
    readonly AVAILABLE: "AVAILABLE";
    readonly LOCKED: "LOCKED";
    readonly COMPLETED: "COMPLETED";
};
type NodeState = keyof typeof NodeState;
type NodeId = string | number;
/** A place on a map. Its graph sets its state and its connections. */
declare class MapNode {
    #private;
    readonly id: NodeId;
    /** Where it is drawn within its layer, from 0. */
    readonly column: number;
    readonly connections: Set<NodeId>;
    state: NodeState;
    constructor(id: NodeId, height?: number, column?: number);
    /** Its layer, counted from 1. */
    get height(): number;
    /** @throws {RangeError} for anything but a whole number from 1 up. */
    setHeight(height: number): void;
}
/** How an encounter reports its end. */
interface EncounterCallback {
    completeNode(id: NodeId, success: boolean): void;
}
interface MapOptions {
    /**
     * Whether completing a node also unlocks those not above it, where a player can get stuck. By
     * default it does in a map that is built by hand, and does not in a generated one.
     */
    readonly backtracking?: boolean;
}
interface GenerationOptions extends MapOptions {
    /** From 2 to 100; 7 by default. */
    readonly layers?: number;
}
/**
 * A map of nodes in layers, and a player's progress across it.
 *
 * ```ts
 * import { MapGraph, MapNode, NodeState } from "dozo";
 *
 * const map = new MapGraph();
 * const [gate, hall] = [new MapNode("gate", 1), new MapNode("hall", 2)];
 * map.addNode(gate);
 * map.addNode(hall);
 * map.connectNodes(gate, hall);
 * map.startRun("gate");
 * map.completeNode("gate", true);
 * console.log(hall.state === NodeState.AVAILABLE); // true
 * ```
 */
declare class MapGraph implements EncounterCallback {
    #private;
    /**
     * With a `seed` it generates its map, and the player is on the start. Without, it is empty.
     *
     * @throws {RangeError} for a number of layers that is out of range.
     */
    constructor(options?: GenerationOptions & {
        readonly seed?: string | number;
    });
    /** @throws {RangeError} for an id that is taken. */
    addNode(node: MapNode): void;
    /** Joins two nodes of this map, both ways. Returns false unless they are two such nodes. */
    connectNodes(a: MapNode | NodeId, b: MapNode | NodeId): boolean;
    getNode(id: NodeId): MapNode | undefined;
    getNodes(): MapNode[];
    getNodesByState(state: NodeState): MapNode[];
    getNodesByHeight(height: number): MapNode[];
    /** The node that the player is on. It stays so after it is completed. */
    getCurrentNode(): MapNode | undefined;
    /** Puts the player on a node. Returns false, and does nothing, for an unknown id. */
    startRun(id: NodeId): boolean;
    /** Returns false, and stays put, unless the node is available and joined to the current one. */
    moveToNode(id: NodeId): boolean;
    /** On success, opens the way on and closes the rest of the layer. On failure, does nothing. */
    completeNode(id: NodeId, success: boolean): void;
}
/**
 * Makes maps, in which no node is entered yet.
 *
 * ```ts
 * import { MapGenerationController } from "dozo";
 *
 * const map = new MapGenerationController({ layers: 4 }).generate(7);
 * console.log(map.getNodesByHeight(2).map(({ id }) => id).join(" ")); // 2a 2b 2c 2e
 * ```
 */
declare class MapGenerationController {
    #private;
    /** @throws {RangeError} for a number of layers that is out of range. */
    constructor({ layers, backtracking }?: GenerationOptions);
    /** The same seed gives the same map on every machine. Every node is `LOCKED`. */
    generate(seed: string | number): MapGraph;
}

/** A cell's position, counted from 0 at the top left. */
interface Point {
    readonly x: number;
    readonly y: number;
}

type Direction = "left" | "up" | "right" | "down";

type Severity = "error" | "warning";
/** The lines around a finding, cut to a size that can be shown. */
interface Excerpt {
    readonly firstLine: number;
    readonly lines: readonly string[];
    /** Where the mark starts and ends in the text of the finding's own line. */
    readonly markStart: number;
    readonly markEnd: number;
}
/** A span of one line. Lines and columns count from 1, in code points; `endColumn` is exclusive. */
interface Place {
    readonly line: number;
    readonly column: number;
    readonly endLine: number;
    readonly endColumn: number;
    readonly excerpt?: Excerpt;
}
/** Another place, in the same file, that a finding is about. */
interface RelatedPlace extends Place {
    readonly message?: string;
}
/** Replaces the bytes from `start` up to `end`. `text` is raw: one character for each byte. */
interface Edit {
    readonly start: number;
    readonly end: number;
    readonly text: string;
}
/** The edits that mend a fault, and what they change, in the past tense. */
interface Fix {
    readonly changes: readonly string[];
    readonly edits: readonly Edit[];
}
/** What is wrong, and how to mend it. */
interface Problem {
    readonly message: string;
    readonly help: string;
}
/** A problem at a place in a file. Under a rule, it becomes a `Finding`. */
interface Fault extends Problem {
    readonly place: Place;
    readonly related?: readonly RelatedPlace[];
    /** Lines of a difference, each starting with `-`, `+` or a space. */
    readonly diff?: readonly string[];
    /** Set where the fault has one right answer. Several findings may share it. */
    readonly fix?: Fix;
}
/** A finding as the JSON reports give it. */
interface Diagnostic extends Omit<Place, "excerpt">, Problem {
    readonly rule: string;
    readonly severity: Severity;
}
/** A diagnostic with what only a text report or an editor needs: its excerpt and its fix. */
interface Finding extends Diagnostic, Place, Omit<Fault, "place"> {
    /** Set where the place is in another file than the result's own: a script's level. */
    readonly file?: string;
}

/** A level with no error. Only `parseLevel` and `parseLevels` make one. */
interface ParsedLevel {
    readonly game: string;
    readonly title: string | undefined;
    readonly par: number | undefined;
    readonly width: number;
    readonly height: number;
    readonly rows: readonly string[];
}

/** A board from lists. A coin may lie under the start, until it is re-entered or swept. */
interface CoinsLayout {
    /** 10 by default. */
    readonly width?: number;
    readonly height?: number;
    readonly walls?: readonly Point[];
    readonly coins?: readonly (Point & {
        readonly value: number;
    })[];
    readonly start: Point;
}
/**
 * A game of Coins that a program can read and play.
 *
 * ```ts
 * import { CoinsWorld } from "dozo";
 *
 * const world = new CoinsWorld({ start: { x: 0, y: 0 }, coins: [{ x: 0, y: 2, value: 25 }] });
 * world.play("*rrdd", "lurd");
 * console.log(world.score, world.solved); // 25 true
 * ```
 */
declare class CoinsWorld {
    #private;
    readonly width: number;
    readonly height: number;
    /** @throws {RangeError} for a layout with something off the board, or two things on a cell. */
    constructor(source: ParsedLevel | CoinsLayout);
    get player(): Point;
    get saved(): Point | null;
    get score(): number;
    /** The score and every coin that is left. */
    get maxScore(): number;
    get moves(): number;
    get solved(): boolean;
    isWall(x: number, y: number): boolean;
    /** The value of the coin on a cell, or 0. */
    coinAt(x: number, y: number): number;
    /** Takes a direction's name, or one of the solver's letters: `wasd`, or `*` to save. */
    move(direction: string): "moved" | "blocked";
    save(): void;
    /**
     * Plays the letters of a notation, and `*` to save. A blocked step changes nothing.
     *
     * @throws {RangeError} for any other character, before anything is played.
     */
    play(moves: string, notation?: "wasd" | "lurd"): void;
    /** The `wasd` path of two legs to a cell, or "" where there is none. It changes nothing. */
    suggestMove(x: number, y: number): string;
    /** The rows, joined by line feeds. A layout's coin of more than 9 is drawn as `$`. */
    draw(): string;
}

/**
 * A view of what stands on one cell of a `DozoWorld`. It follows that as it moves.
 *
 * ```ts
 * import { Box, Dozo, DozoWorld, Item, Wall } from "dozo";
 *
 * const world = new DozoWorld(["@..."]);
 * world.placeCel(1, 0, new Box("red"));
 * world.placeCel(3, 0, new Wall());
 * const dozo = world.getCel(0, 0);
 * console.log(dozo instanceof Dozo, dozo?.giveItem("right") instanceof Item); // true true
 * console.log(dozo?.moveItem("right"), world.draw()); // true .@R#
 * ```
 */
declare abstract class Item {
    /** -1 for an item that is on no board, as once it has vanished. */
    getX(): number;
    /** -1 for an item that is on no board. */
    getY(): number;
    /** Its neighbour, or `null` for an empty cell or the edge of the board. */
    giveItem(direction: string): Item | null;
    /** Tries to move it by one cell, with the boxes that it can push. Says whether it moved. */
    moveItem(direction: string): boolean;
}
/** It never moves. */
declare class Wall extends Item {
}
/** The player. */
declare class Dozo extends Item {
}
/** It moves as if Dozo had pushed it. */
declare class Box extends Item {
    readonly colour: "red" | "blue";
    /** @throws {RangeError} for another colour. */
    constructor(colour: "red" | "blue");
}
/** What `drawWorld` draws on. */
interface Board {
    draw(x: number, y: number, item: Item | null): void;
}
/** A cell as a level file shows it. */
type DozoCell = "." | "#" | "R" | "B" | "@";

/** `over` means that no box was left, so nothing happened. */
type DozoMove = "moved" | "pushed" | "blocked" | "over";
/**
 * A board of Dozo that a program can read, edit and play.
 *
 * ```ts
 * import { DozoWorld } from "dozo";
 *
 * const world = new DozoWorld(["@R..R"]);
 * world.place(3, 0, "R");
 * console.log(world.move("R"), world.draw(), world.solved); // pushed .@... true
 * ```
 */
declare class DozoWorld {
    #private;
    readonly width: number;
    readonly height: number;
    /**
     * Takes a parsed level, or plain rows, which need no walls around them and may follow a `Dim`
     * line. `board` is what `drawWorld` draws on.
     *
     * @throws {TypeError} for a level of another game.
     * @throws {RangeError} for rows that are not a rectangle of cells with one `@`.
     */
    constructor(source: ParsedLevel | readonly string[], board?: Board);
    get player(): Point;
    get moves(): number;
    get pushes(): number;
    /** The boxes that have vanished, with those that did so at the start. */
    get cleared(): number;
    get remaining(): number;
    get solved(): boolean;
    /** @throws {RangeError} for a cell off the board. */
    cell(x: number, y: number): DozoCell;
    /**
     * Replaces a cell. Placing `@` moves Dozo there, and a box that completes a group vanishes with
     * it. Where a wall is taken away, the edge of the board still blocks.
     *
     * @throws {RangeError} for a cell off the board, or for anything but `@` on Dozo.
     */
    place(x: number, y: number, cell: DozoCell): void;
    /** The same item for as long as it is on the board. @throws {RangeError} for a cell off it. */
    getCel(x: number, y: number): Item | null;
    /** `place`, for an item, or `null` to clear the cell. One that is on a board leaves its cell. */
    placeCel(x: number, y: number, item: Item | null): void;
    /** Calls the board's `draw` for each cell, row by row. */
    drawWorld(): void;
    /** Takes a direction's name, or one of the solver's letters, `lurd` in either case. */
    move(direction: string): DozoMove;
    /** The rows, joined by line feeds. */
    draw(): string;
}

/** What every batch command says of one level or script. The names are those of the JSON report. */
interface Result {
    readonly file: string;
    /** Only for a level of a collection: its number, from 1, and its title. */
    readonly index?: number;
    readonly title?: string | null;
    /** `null` where the file does not tell. */
    readonly game: string | null;
    readonly ok: boolean;
    readonly diagnostics: readonly Finding[];
    /** How many more findings there are than are listed. */
    readonly omitted?: number;
}
/** What every operation says of a level. */
interface Reported extends Pick<Result, "ok" | "index" | "title"> {
    readonly game: string;
    readonly diagnostics: readonly Diagnostic[];
}

type Stop = "states" | "time" | "memory" | "interrupt";

/** The bounds of a search. Given neither states nor a time, an operation takes 60 seconds. */
interface Limits {
    /** The same number gives the same answer on any machine. */
    readonly maxStates?: number;
    /** In seconds. */
    readonly timeLimit?: number;
    /** In MiB; 1,024 by default. */
    readonly memoryLimit?: number;
}

/** A parsed level, or the text or bytes of one. A text with an error throws a `SyntaxError`. */
type LevelInput = ParsedLevel | string | Uint8Array;
interface ParseResult {
    /** Set unless there is an error among the diagnostics. */
    readonly level: ParsedLevel | undefined;
    readonly diagnostics: readonly Diagnostic[];
}
/**
 * Reads a level of any game from its text or its file's bytes, and lints it. No content makes it
 * throw. Of a collection, it reads the first level.
 *
 * ```ts
 * import { parseLevel } from "dozo";
 *
 * const { level, diagnostics } = parseLevel("Dim 4 3\n####\n#@..\n####");
 * console.log(level, diagnostics[0].rule); // undefined open-board
 * ```
 */
declare function parseLevel(content: string | Uint8Array): ParseResult;
/**
 * Reads every level of a collection, in order. A file of one level gives one result.
 *
 * ```ts
 * import { parseLevels } from "dozo";
 *
 * const results = parseLevels("One\n#####\n#@$.#\n#####\n\nTwo\n#####\n#.$@#\n#####");
 * console.log(results.map(({ level }) => level?.title).join(" ")); // One Two
 * ```
 */
declare function parseLevels(content: string | Uint8Array): ParseResult[];

/** A solution that is shorter than the designer's own. */
interface Shortcut {
    readonly solution: string;
    readonly moves: number;
    /** What it beats, and by how many moves. */
    readonly beats: "script" | "par";
    readonly saves: number;
    /**
     * The first of its pushes, from 1, that the script does not make, and the cell of that box. Both
     * are `null` where there is no script, or where only the walks differ.
     */
    readonly push: number | null;
    readonly at: Point | null;
    /** Each empty cell that, walled alone, leaves the script as it is and no shorter solution. */
    readonly walls: readonly Point[];
}

/** `edits` takes a proof for each of many cells, so it is worked out only where it is named. */
declare const PARTS: readonly ["difficulty", "duplicates", "spare", "shortcuts", "repairs", "edits"];
type AnalysisPart = typeof PARTS[number];
/** What `analyze` says of one level. A part that was not asked for has no fields. */
interface Analysis {
    /** Not set where nothing was searched. `skipped` is for a game that has no analysis. */
    readonly status?: "solved" | "unsolvable" | "unknown" | "invalid" | "skipped";
    readonly solution?: string;
    readonly moves?: number;
    readonly pushes?: number;
    readonly optimal?: "moves" | null;
    /** The level's own `Par`, if it has one. */
    readonly par?: number;
    /** Why a level cannot be solved. */
    readonly reason?: string;
    /** Whether every part is settled. If not, the lists hold what is proved so far. */
    readonly complete: boolean;
    /** What ended an analysis that is not complete. */
    readonly limit?: Stop;
    readonly difficulty?: number | null;
    /** Set where the budget ended first, so that a larger one could change `difficulty`. */
    readonly provisional?: true;
    readonly measures?: Readonly<Record<string, number>> | null;
    readonly spareWalls?: readonly Point[];
    readonly spareFloor?: readonly Point[];
    readonly shortcut?: Shortcut | null;
    /** Each empty cell that, walled alone, leaves the level solvable in more `moves`, the most first. */
    readonly longer?: readonly (Point & {
        readonly moves: number;
    })[];
    readonly repairs?: readonly Point[];
    /** For each of `repairs`, what to remove, in words. */
    readonly removals?: readonly string[];
    readonly stuck?: readonly Point[];
    readonly board?: readonly string[];
    /** The first earlier level that is the same puzzle. In the library, `#1` is the list's first. */
    readonly duplicateOf?: string | null;
}

interface SolveOptions extends Limits {
    /** Find the fewest moves or pushes, and prove it. */
    readonly optimal?: "moves" | "pushes";
    /** Spend the budget on shortening the level's own solution, or `from`, or else one that is found. */
    readonly improve?: "moves" | "pushes";
    /** With `improve`: a script that solves the level. */
    readonly from?: string;
    /** Where the level cannot be solved, get as near as can be. */
    readonly best?: boolean;
    /**
     * Ends the search, whose status is then `unknown`. With a signal the search runs on a worker, so
     * the calling thread stays free.
     */
    readonly signal?: AbortSignal;
}
interface SolveFields {
    /** In Connect X, how the game ends for the side to move. Only a command says `invalid`. */
    readonly status: "solved" | "unsolvable" | "unknown" | "win" | "loss" | "draw" | "invalid";
    readonly solution?: string;
    readonly moves?: number;
    readonly pushes?: number;
    readonly optimal?: "moves" | "pushes" | null;
    /** With `improve`: the counts of the solution that it started from. */
    readonly before?: {
        readonly moves: number;
        readonly pushes?: number;
    };
    /** Set where the solution was found by mending a script that no longer solves the level. */
    readonly mended?: boolean;
    readonly cleared?: number;
    readonly remaining?: number;
    readonly score?: number;
    readonly reason?: string;
    /** What ended a search that is `unknown`, and, unless it was `signal`, after how many states. */
    readonly limit?: "states" | "time" | "memory" | "interrupt";
    readonly states?: number;
}
interface SolveReport extends Reported, SolveFields {
}
/**
 * Finds a solution, or proves that there is none.
 *
 * ```ts
 * import { solve } from "dozo";
 *
 * const level = "Dim 8 3\n########\n#@R..RR#\n########";
 * const result = await solve(level, { optimal: "moves", signal: AbortSignal.timeout(30_000) });
 * console.log(result.status, result.solution); // solved RR
 * ```
 */
declare function solve(input: LevelInput, options?: SolveOptions): Promise<SolveReport>;

interface AnalyzeOptions extends Limits {
    /** The parts to work out; all but `edits` by default. */
    readonly only?: readonly AnalysisPart[];
}
/** A part that was not asked for has no fields. The page on `analyze` says what each means. */
interface AnalyzeReport extends Reported, Analysis {
}
/**
 * Rates a level, and finds its spare cells, its shortcuts and what would mend it. Given a list, it
 * also finds the duplicates in it. The limits are for each level.
 *
 * ```ts
 * import { analyze } from "dozo";
 *
 * const { status, removals } = await analyze("Dim 8 3\n########\n#@R#.RR#\n########");
 * console.log(status, removals?.[0]); // unsolvable the wall at (3, 1)
 * ```
 */
declare function analyze(level: LevelInput, options?: AnalyzeOptions): Promise<AnalyzeReport>;
declare function analyze(levels: readonly LevelInput[], options?: AnalyzeOptions): Promise<AnalyzeReport[]>;

interface Changes {
    /** In degrees, clockwise. */
    readonly turn?: number;
    /** Left to right, before the turn. */
    readonly mirror?: boolean;
}

interface ConvertOptions extends Changes, Limits {
    /** The extension of the form to write, or `folder` for a file for each level. */
    readonly to: "sok" | "xsb" | "slc" | "txt" | "jsonl" | "folder";
    readonly turn?: 0 | 90 | 180 | 270;
    /** Leaves out what `analyze` calls a duplicate. */
    readonly unique?: boolean;
    /** Puts the easiest first. The limits are for the rating of each level. */
    readonly sort?: "difficulty";
    /** Reads Sokoban in other symbols: `&=@,B=$`, `ragen` or `reasoning-gym`. */
    readonly cells?: string;
}
interface ConvertSummary {
    /** Whether every level was free of errors. One that was not is left out. */
    readonly ok: boolean;
    /** How many levels were written, and how many were left out for each reason. */
    readonly levels: number;
    readonly duplicates: number;
    readonly invalid: number;
    /** With `sort`: the levels that got no rating, and so come last. */
    readonly unrated: number;
    /** What did not go along, such as `{ solution: 3 }`. */
    readonly lost: Readonly<Record<string, number>>;
}
interface ConvertReport extends ConvertSummary {
    readonly diagnostics: readonly Diagnostic[];
    /** The file. For a folder it is empty, and `files` has each file by its name. */
    readonly text: string;
    readonly files: Readonly<Record<string, string>>;
}
/**
 * Copies the levels of one or more files, given as text or bytes, into another form. It throws if
 * that form cannot hold one of the levels.
 *
 * ```ts
 * import { convert } from "dozo";
 *
 * const { text } = await convert("#####\n#@$.#\n#####\nSolution\nR", { to: "jsonl", turn: 180 });
 * console.log(JSON.parse(text).board[1], JSON.parse(text).solution); // #.$@# L
 * ```
 */
declare function convert(input: string | Uint8Array | readonly (string | Uint8Array)[], options: ConvertOptions): Promise<ConvertReport>;

interface DiffOptions extends Limits {
    /** Scripts for the old level. In a collection, each is tried on every level. */
    readonly scripts?: readonly (string | Uint8Array)[];
}
/** One version of a level. The fields from `status` on are set only where it was searched, or is invalid. */
interface DiffSide {
    readonly file: string;
    readonly index: number | null;
    readonly title: string | null;
    readonly par: number | null;
    readonly board: readonly string[];
    readonly status?: string;
    readonly moves?: number;
    readonly optimal?: "moves" | null;
    readonly difficulty?: number;
}
interface DiffFields {
    readonly change: "added" | "removed" | "edited" | "same-puzzle";
    readonly old: DiffSide | null;
    readonly new: DiffSide | null;
    /** For an edit: what the old level's script, or else its best solution, does on the new one. */
    readonly oldSolution?: "solves" | "fails" | null;
    /** The first move of that solution which is now blocked, from 1, and where the player then stands. */
    readonly firstBlocked?: {
        readonly move: number;
        readonly at: Point;
        readonly obstacle: string;
    };
    /** For an edit: the cells that differ, as on the new board. A place on the old board lies `shift` further on. */
    readonly cells?: readonly Point[];
    readonly shift?: Point;
}
interface DiffReport extends Reported, DiffFields {
}
/**
 * Says what changed in play between two versions of a level or a collection.
 *
 * ```ts
 * import { diff } from "dozo";
 *
 * const [edit] = await diff("#####\n#@$.#\n#####", "######\n#@$ .#\n######");
 * console.log(edit.change, edit.new?.moves, edit.oldSolution); // edited 2 fails
 * ```
 */
declare function diff(old: string | Uint8Array, now: string | Uint8Array, options?: DiffOptions): Promise<DiffReport[]>;

interface FormatReport {
    /** Whether every level is free of errors. One that is not is left as it was, but for fixes. */
    readonly ok: boolean;
    readonly diagnostics: readonly Diagnostic[];
    readonly changed: boolean;
    /** What `fix` has mended. */
    readonly fixes: readonly string[];
    readonly text: string;
}
/**
 * Gives a level or a collection its clean form, keeping comments and keys. `fix` first mends the
 * faults that have one right answer.
 *
 * ```ts
 * import { format } from "dozo";
 *
 * const { changed, text } = await format("#######\n#@r.rr#\n#######", { fix: true });
 * console.log(changed, text.trim().split("\n").join(" ")); // true Dim 7 3 ####### #@R.RR# #######
 * ```
 */
declare function format(content: string | Uint8Array, options?: {
    readonly fix?: boolean;
}): Promise<FormatReport>;

interface GenerateOptions {
    /** `dozo` by default. */
    readonly game?: string;
    /** `medium` by default. */
    readonly difficulty?: "easy" | "medium" | "hard";
    /** Within a release, the same one gives the same level on any machine. New by default. */
    readonly seed?: string | number;
    /** For Dozo and Sokoban: the board's size with its walls, and its number of boxes. */
    readonly width?: number;
    readonly height?: number;
    readonly boxes?: number;
}
interface GenerateReport {
    readonly seed: string;
    /** The text of the level's file. */
    readonly level: string;
    /** The fewest moves, if they are proved. */
    readonly par?: number;
    /** A script that solves it. Connect X has none, so there it is empty. */
    readonly script: string;
}
/**
 * Makes a level that is proved solvable: the first that `dozo generate` makes with these options.
 * An order that cannot be met is an error.
 *
 * ```ts
 * import { generate, replay } from "dozo";
 *
 * const { level, script, par } = await generate({ seed: 7, difficulty: "easy" });
 * console.log(par, replay(level, script).status); // 30 solved
 * ```
 */
declare function generate(options?: GenerateOptions): Promise<GenerateReport>;

interface ValidateOptions extends Limits {
    /** Proves that each level can be solved, and that its par is right. */
    readonly solvable?: boolean;
    readonly require?: readonly ("solution" | "par" | "unique")[];
    /** The rules not to report. */
    readonly ignore?: readonly string[];
    /** Fails a level on a warning too. */
    readonly strict?: boolean;
    /** Scripts for the level. In a collection, each is tried on every level. */
    readonly scripts?: readonly (string | Uint8Array)[];
}
interface ValidateReport extends Omit<Reported, "game"> {
    /** `null` where the text does not tell. */
    readonly game: string | null;
}
/**
 * Checks each level of a text or a file's bytes, as `dozo validate` does.
 *
 * ```ts
 * import { validate } from "dozo";
 *
 * const [result] = await validate("Par: 5\nDim 8 3\n########\n#@R..RR#\n########", {
 *   solvable: true,
 * });
 * console.log(result.ok, result.diagnostics[0].rule); // false wrong-par
 * ```
 */
declare function validate(content: string | Uint8Array, options?: ValidateOptions): Promise<ValidateReport[]>;

interface RenderOptions {
    /** Moves for the picture to play. A script with an error throws a `SyntaxError`. */
    readonly script?: string;
    /** Starts the moves again after their end. */
    readonly loop?: boolean;
    /** Marks what `analyze` finds, in place of playing a script. */
    readonly analyze?: boolean;
}
/**
 * Draws a level as SVG, still or animated.
 *
 * ```ts
 * import { render } from "dozo";
 *
 * const svg = await render("Dim 8 3\n########\n#@R..RR#\n########", { script: "rr", loop: true });
 * console.log(svg.startsWith("<svg"), svg.includes("<animate")); // true true
 * ```
 */
declare function render(input: LevelInput, options?: RenderOptions): Promise<string>;

/** The counts and places of a game in play. Each game has those that mean something in it. */
interface Facts {
    readonly player?: Point;
    readonly pushes?: number;
    readonly cleared?: number;
    readonly remaining?: number;
    readonly score?: number;
    readonly maxScore?: number;
    readonly saved?: Point | null;
    readonly discs?: number;
}
interface ReplayFields extends Playback, Facts {
    /** The script's `Name` or `Author`, or in a collection the line above it. */
    readonly name?: string;
    readonly par: number | null;
}
interface ReplayReport extends Reported, ReplayFields {
}
/**
 * Plays a move script on a level. A script with an error gives the status `invalid`.
 *
 * ```ts
 * import { replay } from "dozo";
 *
 * const { status, moves, board } = replay("Dim 8 3\n########\n#@R..RR#\n########", "2 right");
 * console.log(status, moves, board[1]); // solved 2 #..@...#
 * ```
 */
declare function replay(level: LevelInput, script: string | Uint8Array, options?: ReplayOptions): ReplayReport;
interface ReplayOptions {
    /** Replaces what the script expects of itself, as in `solved, moves<=par`. */
    readonly expect?: string;
    readonly notation?: "lurd" | "wasd";
    /** Fails a blocked move, or a move after the end. */
    readonly strict?: boolean;
    /** Adds the board after each move. */
    readonly trace?: boolean;
}
interface TraceStep {
    readonly move: string;
    readonly blocked: boolean;
    readonly board: readonly string[];
}
/** What came of a script's moves, as a report tells it. */
interface Playback {
    /** `solved` or `unsolved`; `x-won`, `o-won`, `draw` or `unfinished`; or `invalid`. */
    readonly status: string;
    readonly moves: number;
    readonly blocked: number;
    readonly unplayed: number;
    readonly board: readonly string[];
    readonly trace?: readonly TraceStep[];
    /** Set where the trace stops at its limit. */
    readonly traceCut?: true;
}

/** After `blocked` or `over`, the game is as it was. A full column is `blocked`. */
type MoveResult = "moved" | "pushed" | "saved" | "blocked" | "over";
/** A game of any kind in play. */
interface GameInPlay {
    /** The rows, as a level file shows them. */
    readonly board: readonly string[];
    /** `solved` or `unsolved`; in Connect X, `x-won`, `o-won`, `draw` or `unfinished`. */
    readonly status: string;
    readonly moves: number;
    readonly facts: Facts;
    /** The moves so far, as a script writes them. */
    readonly script: string;
    /**
     * Plays a move as a script or the solver writes it: `"left"`, `"L"`, `"save"`, or a column from
     * 1. Given several, it plays them all, and tells of the last.
     *
     * @throws {SyntaxError} for what is no move, before anything is played.
     */
    move(move: string | number): MoveResult;
    /** Takes back one step. Returns false at the start. */
    undo(): boolean;
    redo(): boolean;
    /** Another game at the same point, with the same steps to undo. */
    clone(): GameInPlay;
}
/**
 * Starts a game on a level of any kind.
 *
 * ```ts
 * import { start } from "dozo";
 *
 * const game = start("Dim 8 3\n########\n#@R..RR#\n########");
 * game.move("right");
 * const branch = game.clone();
 * branch.move("R");
 * game.undo();
 * console.log(game.board[1], branch.status); // #@R..RR# solved
 * ```
 */
declare function start(level: LevelInput): GameInPlay;

export { Box, CoinsWorld, Dozo, DozoWorld, Item, MapGenerationController, MapGraph, MapNode, NodeState, Wall, analyze, convert, diff, format, generate, parseLevel, parseLevels, render, replay, solve, start, validate };
export type { AnalyzeOptions, AnalyzeReport, Board, CoinsLayout, ConvertOptions, ConvertReport, Diagnostic, DiffOptions, DiffReport, DiffSide, Direction, DozoCell, DozoMove, EncounterCallback, FormatReport, GameInPlay, GenerateOptions, GenerateReport, GenerationOptions, MapOptions, NodeId, ParseResult, ParsedLevel, Point, RenderOptions, ReplayOptions, ReplayReport, SolveOptions, SolveReport, ValidateOptions, ValidateReport };
