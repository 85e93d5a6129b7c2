// Where the served page begins. A published file begins in file/main.js.

import { VIEWS, start } from "./app.js";

start(VIEWS, (view) => `${view} · wend`);
