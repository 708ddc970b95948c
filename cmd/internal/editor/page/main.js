// The editor's page starts here.
import "#main.js";
import {startShell} from "#editor/shell.js";

startShell({element: document.createElement("div"), show() {}, focus() {}});
