// The selected agent's searches for a place: the candidates on the map, and what became of them in its panel.
import {byId, h} from "#dom.js";
import {inspector} from "#inspector.js";

/** @type {Record<PageVerdict, {colour: string, words: (search: PagePlaceSearch) => string}>} */
const verdicts = {
  chosen: {colour: "#5fd39a", words: () => "chosen"},
  where: {colour: "#ff8a80", words: search => `refused: ${search.where} is false`},
  unreachable: {colour: "#c792ff", words: () => "refused: in a wall, or out of reach"},
  occupied: {colour: "#ffc861", words: () => "refused: another body has it"},
  beaten: {colour: "#8b97a9", words: () => "beaten on score or nearness"},
};

/** @param {PageTriedPlace} place */
const scoreOf = place => `score ${Number(place.score?.toFixed(2))}`;

/** The part of the agent's panel that says what it has searched for. */
export function describePlaces() {
  return inspector.frame?.places?.map(search => {
    const groups = Object.groupBy(search.tried, place => place.verdict), chosen = groups.chosen?.[0];
    return h("div.search", {title: search.text},
      h("h2", {}, "Place", h("span", {}, `searched on tick ${search.tick}`)),
      !chosen && h("div.cause", {}, "No place was found."),
      Object.entries(verdicts).map(([verdict, {colour, words}]) => {
        const count = groups[/** @type {PageVerdict} */ (verdict)]?.length;
        const text = chosen && verdict === "chosen" ? `(${chosen.at.x}, ${chosen.at.y}) chosen, with ${scoreOf(chosen)}` : `${count} ${words(search)}`;
        return count && h(`div.row.${verdict}`, {}, h("span.swatch", {"--colour": colour}), h("span.name", {}, text));
      }));
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {PagePlaceSearch} search
 */
function drawSearch(pen, {tried}) {
  const size = Math.min(Math.max(inspector.camera.scale * 0.18, 1.5), 6);
  const scores = tried.flatMap(place => place.score ?? []), low = Math.min(...scores), high = Math.max(...scores);
  const {width = 0, height = 0} = inspector.frame ?? {};
  pen.lineWidth = 1.5;
  for (const {at, score = low, verdict} of tried) {
    if (at.x < 0 || at.y < 0 || at.x > width || at.y > height) continue;
    const [x, y] = inspector.toScreen(at);
    pen.strokeStyle = pen.fillStyle = verdicts[verdict].colour;
    pen.beginPath();
    if (verdict === "beaten") {
      pen.arc(x, y, size * (0.4 + 0.5 * (high > low ? (score - low) / (high - low) : 0)), 0, 2 * Math.PI);
      pen.fill();
    } else if (verdict !== "chosen") {
      for (const side of [size, -size]) {
        pen.moveTo(x - size, y - side);
        pen.lineTo(x + size, y + side);
      }
      pen.stroke();
    }
  }
  const chosen = tried.find(place => place.verdict === "chosen");
  if (!chosen) return;
  const [x, y] = inspector.toScreen(chosen.at), reach = Math.max(inspector.camera.scale * 0.7, 9);
  Object.assign(pen, {strokeStyle: verdicts.chosen.colour, lineWidth: 2});
  pen.strokeRect(x - reach, y - reach, 2 * reach, 2 * reach);
  Object.assign(pen, {font: "bold 11px sans-serif", textAlign: "left", lineJoin: "round", lineWidth: 4, strokeStyle: "#0c0f14", fillStyle: verdicts.chosen.colour});
  pen.strokeText(scoreOf(chosen), x + reach + 4, y + 4);
  pen.fillText(scoreOf(chosen), x + reach + 4, y + 4);
}

inspector.onMapDrawn(() => {
  const pen = /** @type {HTMLCanvasElement} */ (byId("map")).getContext("2d");
  if (!pen) return;
  pen.save();
  for (const search of inspector.frame?.places ?? []) if (search.floor === inspector.frame?.floor) drawSearch(pen, search);
  pen.restore();
});
