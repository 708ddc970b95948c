// The editor's page starts here.
import "#main.js";
