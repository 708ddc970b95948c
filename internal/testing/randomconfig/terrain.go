package randomconfig

import "github.com/throng/throng/defs"

// terrainSymbols draws each of terrainNames.
const terrainSymbols = "wms"

var terrainNames = []string{"Water", "Mud", "Smoke"}

func (g *generator) terrains() (all []defs.Terrain) {
	for n, name := range terrainNames {
		p := g.passage()
		all = append(all, defs.Terrain{Name: name, Symbol: terrainSymbols[n : n+1], Cost: p.Cost, Speed: p.Speed, BlocksSight: g.one(3)})
	}
	return all
}

func (g *generator) passage() defs.Passage {
	return defs.Passage{Cost: maybe(g, 2, new(pick[float32](g, 0, 0, 1, 1.5, 20))), Speed: maybe(g, 2, new(pick[float32](g, 0.5, 1, 2)))}
}

func (g *generator) setTerrain(s scope) defs.Effect {
	return defs.SetTile{At: maybe(g, 2, g.place(s.term())), Terrain: pick(g, terrainNames...), Duration: maybe[defs.Number](g, 2, defs.Const(g.seconds()))}
}

func (g *generator) onTerrain(s scope) defs.Condition {
	return defs.SameText{A: defs.TerrainAt{Of: g.place(s.deeper())}, B: pick[defs.Text](g, "", "Water", "Mud")}
}
