// The inspector's page starts here.
import {inTurn} from "#commands.js";
import {outlineOf, placeOf} from "#graph/outlines.js";
import {fetchGraphs} from "#graph/picture.js";
import {standingsOf} from "#graph/standings.js";
import {inspector} from "#inspector.js";
import {drawFixtures} from "#map/fixtures.js";
import {agentInView, floors, followFloor} from "#map/floors.js";
import "#map/legend.js";
import {describePlaces} from "#places.js";

inspector.provide({inTurn, outlineOf, placeOf, fetchGraphs, standingsOf, describePlaces, drawFixtures, agentInView, floors, followFloor});
inspector.start();
