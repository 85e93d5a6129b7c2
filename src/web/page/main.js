// Where the served page begins. A published file begins in file/main.js.

import { start } from "./app.js";
import { VIEWS } from "./views.js";

start(VIEWS, (view) => `${view} · wend`);
