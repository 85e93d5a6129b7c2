// What the server sends. Only the type checker reads this file.

export interface Line {
  spans: [role: string, text: string][];
  is_row: boolean;
}

export interface Entry {
  revision: number;
  command: string | null;
  lines: Line[];
  has_failed: boolean;
  is_play: boolean;
  sound: string | null;
}

export interface Request {
  line?: string;
  is_answer?: boolean;
  room?: number;
  afresh?: Partial<Choices>;
}

export interface State<View> {
  revision: number;
  name: string;
  has_file: boolean;
  is_outdated: boolean;
  wants_editor?: boolean;
  entries: Entry[];
  view: View;
}

/** Types a line of play. Gives null if the server did not take it. */
export type Say = (line: string) => Promise<State<PlayView | EditView | null> | null>;

export interface Sheet {
  rooms: MapRoom[];
  omissions: string | null;
}

export interface MapRoom {
  number: number;
  label: string;
  x: number;
  y: number;
  floor: number;
  marks: string[];
  contents: [mark: string, name: string][];
  exits: MapExit[];
}

export interface MapExit {
  direction: string;
  to: number | null;
  is_unexplored?: true;
  is_locked?: true;
  is_one_way?: true;
}

export interface PlayView {
  mode: "play";
  here: number;
  exits: string[];
  barred: string[];
  sights: string[];
  items: Pile[];
  inventory: Pile[];
  treasures: [found: number, all: number];
  health: [left: number, most: number] | null;
  moves: number;
  can_wait: boolean;
  can_try: boolean;
  is_dark: boolean;
  is_won: boolean;
  is_lost: boolean;
  is_trial: boolean;
  saves: string[];
  saved_games: SavedGame[];
  latest_save: { outcome: "saved" | "refused" } | ({ outcome: "taken" } & SavedGame) | null;
  left_games: Progress[];
  challenge: Challenge | null;
  map: Sheet;
}

export interface SavedGame {
  name: string;
  progress: Progress | null;
  saved_at: number | null;
}

export interface Progress {
  room: string;
  turns: number;
}

export interface Challenge {
  challenger: string;
  terms: string;
  board: Board;
  /** Null while it is on. */
  is_won: boolean | null;
}

export interface Pile {
  name: string;
  count: number;
  is_treasure: boolean;
  commands: string[];
}

export interface EditView {
  mode: "edit";
  is_unsaved: boolean;
  file_trouble: FileTrouble | null;
  draft: DraftOffer | null;
  verdict: Line;
  can_be_won: boolean;
  has_dead_end: boolean;
  findings: Finding[];
  directions: string[];
  question: [prompt: string, initial: string] | null;
  room: Room | null;
  map: Sheet | null;
}

export type FileTrouble = "changed" | "taken" | "gone" | "unreadable" | "unwritable";

export interface DraftOffer {
  is_behind_file: boolean;
  would_replace_edits: boolean;
}

export interface Finding {
  code: string;
  severity: "error" | "warning" | "note";
  room: number | null;
  message: string;
  help: string;
  fixes: { command: string; words: string; verdict: Line }[] | null;
}

export interface Room {
  number: number;
  is_start: boolean;
  description: string;
  name: string | null;
  light: string | null;
  exits: [direction: string, to: number, key: string | null][];
  items: string[];
  obstacles: [texts: string[], game: string | null][];
  treasures: string[];
  extras: [owner: string, fields: [label: string, text: string][]][];
}

export interface Stop {
  command: string;
  room: number;
  lines: Line[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Choices {
  line_up: string | null;
  spread: number;
  has_computer: boolean;
  size: number | null;
  orders: number;
  at_once: number;
  goes_cold: boolean;
}

export type Board = DartsBoard | PizzaBoard | ArenaBoard;

export interface DartsBoard {
  game: "darts";
  zones: { colour: string; score: number }[][];
  marks: { landed: Point; is_on_board: boolean; score: number }[];
  darts_left: number;
  players: { name: string; score: number; is_up: boolean; is_computer: boolean }[];
  goal: number;
  said: Line | null;
  is_over: boolean;
}

export interface PizzaBoard {
  game: "pizza";
  rows: string[][];
  order: Line | null;
  done: number;
  rules: { orders: number; goes_cold: boolean; at_once: number };
  tally: { correct: number; wrong: number; invalid: number; cold: number };
  said: Line[];
  delivered_to: Point[];
  knocked_at: Point | null;
  is_over: boolean;
}

export interface ArenaBoard {
  game: "arena";
  size: [rows: number, columns: number];
  creatures: { name: string; icon: string; power: number; cell: [number, number]; moves: string[]; score: number }[];
  battles: [number, number][];
  said: Line[];
  round: number;
  rounds: number;
  player: number | null;
  is_over: boolean;
}
