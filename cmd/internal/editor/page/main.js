// The editor's page starts here.
import "#main.js";
import {graphPane} from "#editor/graph/pane.js";
import {startShell} from "#editor/shell.js";

startShell(graphPane);
