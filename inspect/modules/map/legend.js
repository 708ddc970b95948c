// The key to the map's terrain, links and doors. It lists only what the world has.
import {byId, h, patch} from "#dom.js";
import {inspector} from "#inspector.js";
import {linkColour, shutColour, teamlessColour} from "#map/fixtures.js";

/** @param {string} shape @param {string} colour @param {string} text */
const entry = (shape, colour, text) => h("span", {}, h(`i.${shape}`, {"--colour": colour}), text);

inspector.onFrame(() => {
  const {terrains = [], links = [], buildings = []} = inspector.frame ?? {};
  patch(byId("mapKey"), [
    terrains.filter(terrain => terrain.laid).map(({name, colour}) => entry("solid", colour, name)),
    links.length && entry("boxed", linkColour, "link"),
    links.some(end => end.oneWay && !end.first) && entry("ringed", linkColour, "one-way exit"),
    links.some(end => end.shut) && entry("boxed", shutColour, "shut link"),
    buildings.some(building => building.door) && [entry("solid", teamlessColour, "shut door"), entry("dashed", teamlessColour, "open")],
    buildings.some(building => building.locked) && entry("locked", teamlessColour, "locked")]);
});
