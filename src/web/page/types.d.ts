// The server's messages, narrowed to what each part of the page is given. Only the type checker reads this file.

import type * as Server from "./messages.js";

export type * from "./messages.js";

/** The table adds the revision, and the server fills in the choices that are left out. */
export type Request = Partial<Omit<Server.Request, "revision" | "afresh">> & { afresh?: Partial<Server.Choices> };

export type State<View> = Omit<Server.State, "view"> & { view: View };

export type PlayView = Extract<Server.View, { mode: "play" }>;
export type EditView = Extract<Server.View, { mode: "edit" }>;

export type DartsBoard = Extract<Server.Board, { game: "darts" }>;
export type PizzaBoard = Extract<Server.Board, { game: "pizza" }>;
export type ArenaBoard = Extract<Server.Board, { game: "arena" }>;

/** Types a line of play. Gives null if the server did not take it. */
export type Say = (line: string) => Promise<State<PlayView | EditView | null> | null>;
