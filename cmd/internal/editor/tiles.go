package editor

import (
	"context"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/stage"
)

type tilesRequest struct {
	Floor int `json:"floor"`
}

// floorTiles is a floor of the map, in the symbols of a config's rows. A cost above 9 is drawn as 9.
type floorTiles struct {
	Rows []string `json:"rows"`
}

// tiles draws a floor as the running scene began with it, for maps that the config does not hold as rows.
func (e *Editor) tiles(_ context.Context, r tilesRequest) (floorTiles, error) {
	var config *defs.Config
	e.scene.look(func(shown *run, _ *throng.Engine) {
		if !shown.isStandIn {
			config = shown.config
		}
	})
	if config == nil {
		return floorTiles{}, refuse("the map is built once the config has no faults")
	}
	level, err := stage.Map(config)
	if err != nil {
		return floorTiles{}, refusal{err}
	}
	if r.Floor < 0 || r.Floor >= level.Grid.Floors() {
		return floorTiles{}, refuse("the map has no floor %d", r.Floor)
	}
	symbols := map[string]string{}
	for _, terrain := range config.Terrains {
		symbols[terrain.Name] = terrain.Symbol
	}
	floor := level.Grid.Floor(r.Floor)
	width, height := floor.Size()
	drawn := floorTiles{Rows: make([]string, height)}
	for y := range height {
		row := make([]byte, 0, width)
		for x := range width {
			if symbol := symbols[floor.Terrain(x, y)]; symbol != "" {
				row = append(row, symbol...)
			} else {
				row = append(row, "#.23456789"[min(floor.At(x, y), 9)])
			}
		}
		drawn.Rows[y] = string(row)
	}
	return drawn, nil
}
