// Every view, by its name in the address.

import { editView } from "./edit/view.js";
import { arenaView } from "./games/arena.js";
import { dartsView } from "./games/darts.js";
import { pizzaView } from "./games/pizza.js";
import { playView } from "./play/view.js";

export const VIEWS = { play: playView, edit: editView, arena: arenaView, darts: dartsView, pizza: pizzaView };
