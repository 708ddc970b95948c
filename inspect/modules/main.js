// The inspector's page starts here.
import {inspector} from "#inspector.js";

inspector.start();
