// Made from the Rust types. To renew it: WEND_BLESS=1 cargo test --lib declarations

export type Attempt = { "outcome": "saved" } | { "outcome": "refused" } | { "outcome": "taken" } & SavedGame;

export type Board = { "game": "darts", zones: Array<Array<Zone>>, marks: Array<Throw>, darts_left: number, players: Array<Player>, goal: number, said: Line | null, is_over: boolean, } | { "game": "pizza", rows: Array<Array<string>>, order: Line | null, done: number, rules: Rules, tally: Tally, said: Array<Line>, delivered_to: Array<Point>, knocked_at: Point | null, is_over: boolean, } | { "game": "arena", size: [number, number], creatures: Array<Fighter>, battles: Array<[number, number]>, round: number, rounds: number, player: number | null, said: Array<Line>, is_over: boolean, };

export type Challenge = { challenger: string, terms: string, board: Board, is_won: boolean | null, };

export type Choices = { line_up: string | null, spread: number, has_computer: boolean, size: number | null, orders: number, at_once: number, goes_cold: boolean, };

export type Colour = "white" | "red" | "green" | "blue";

export type DraftOffer = { is_behind_file: boolean, would_replace_edits: boolean, };

export type EditView = { is_unsaved: boolean, file_trouble: FileTrouble | null, draft: DraftOffer | null, verdict: Line, can_be_won: boolean, has_dead_end: boolean, findings: Array<Finding>, directions: Array<string>, question: [string, string] | null, room: Room | null, map: Sheet | null, rulebook: Rulebook, extras: Extras, };

export type Entry = { revision: number, command: string | null, lines: Array<Line>, has_failed: boolean, is_play: boolean, sound: Sound | null, };

export type Extras = { title: string | null, author: string | null, introduction: string | null, ending: string | null, health: number | null, patrols: Array<Patrol>, items: Array<ItemExtras>, damages: Array<string | null>, };

export type Fighter = { name: string, icon: string, power: number, cell: [number, number], moves: Array<string>, score: number, };

export type FileTrouble = "changed" | "taken" | "gone" | "unreadable" | "unwritable";

export type Finding = { code: string, severity: string, room: number | null, message: string, help: string, fixes: Array<Fix> | null, };

export type Fix = { command: string, words: string, verdict: Line, };

export type ItemExtras = { examine: string | null, heals: number | null, is_used_up: boolean, };

export type Line = { spans: Array<[string, string]>, is_row: boolean, };

export type MapExit = { direction: string, to: number | null, is_unexplored?: boolean, is_locked?: boolean, is_one_way?: boolean, };

export type MapRoom = { number: number, label: string, x: number, y: number, floor: number, marks: Array<string>, contents: Array<[string, string]>, exits: Array<MapExit>, };

export type Menu = { name: string, typed: string, is_carried: boolean, commands: Array<Array<string>>, };

export type Patrol = { description: string, route: string, texts: [string | null, string | null, string | null, string | null], damage: string | null, };

export type Pile = { name: string, count: number, is_treasure: boolean, commands: Array<string>, };

export type PlayView = { here: number, exits: Array<string>, barred: Array<string>, sights: Array<string>, menus: Array<Menu>, phrases: Array<string>, items: Array<Pile>, inventory: Array<Pile>, treasures: [number, number], health: [number, number] | null, points: number | null, ending: string | null, moves: number, can_wait: boolean, can_try: boolean, is_dark: boolean, is_won: boolean, is_lost: boolean, challenge: Challenge | null, is_trial: boolean, trial: TrialView | null, saves: Array<string>, saved_games: Array<SavedGame>, latest_save: Attempt | null, left_games: Array<Progress>, map: Sheet, };

export type Player = { name: string, score: number, is_up: boolean, is_computer: boolean, };

export type Point = { x: number, y: number, };

export type Progress = { room: string, turns: number, };

export type Publication = { name: string, world: string, base: number | null, has_editor: boolean, budget: number, seed: number | null, };

export type Request = { revision: number, line?: string, is_answer: boolean, room?: number, afresh?: Choices, };

export type Room = { number: number, is_start: boolean, description: string, name: string | null, light: string | null, exits: Array<[string, number, string | null]>, gates: Array<[string, Array<string>, boolean]>, dark: Array<string>, lit: Array<string>, items: Array<string>, fixed: Array<string>, obstacles: Array<[[string, string, string, string], string | null]>, treasures: Array<string>, extras: Array<[string, Array<[string, string]>]>, };

export type Rule = { number: number, heading: string, is_here: boolean, parts: { [key in string]: Array<string> }, };

export type Rulebook = { rules: Array<Rule>, rule_count: number, forms: { [key in string]: Array<string> }, vocabulary: Vocabulary, carried: Array<string>, offstage: Array<string>, capacity: number | null, counters: Array<[string, number, number]>, claims: Array<Array<string>>, };

export type Rules = { orders: number, goes_cold: boolean, at_once: number, };

export type SavedGame = { name: string, progress: Progress | null, saved_at: number | null, };

export type Sheet = { rooms: Array<MapRoom>, omissions: string | null, };

export type Shown = View | { board: Board, choices: Choices, };

export type Sound = "step" | "take" | "bump" | "good" | "hurt" | "lose" | "win";

export type State = { revision: number, name: string, has_file: boolean, is_outdated: boolean, wants_editor: boolean, entries: Array<Entry>, view: Shown | null, };

export type Stop = { command: string, room: number, lines: Array<Line>, };

export type Tally = { correct: number, wrong: number, invalid: number, delivered: number, cold: number, };

export type Throw = { aim: Point, landed: Point, is_on_board: boolean, score: number, };

export type TrialView = { values: Array<[string, string]>, phrase: string | null, };

export type View = { "mode": "play" } & PlayView | { "mode": "edit" } & EditView;

export type Vocabulary = { THING: Array<string>, ITEM: Array<string>, ROOM: Array<string>, OBSTACLE: Array<string>, FLAG: Array<string>, COUNTER: Array<string>, ENDING: Array<string>, DIRECTION: Array<string>, SIGN: [string, string, string, string, string, string], };

export type Zone = { colour: Colour, score: number, };
