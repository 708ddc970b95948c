package stage

import (
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/space/tiles"
)

// Summary is enough of a scene's map to tell whether a save has changed it.
type Summary struct {
	// The digest leaves open tiles out, so the size counts too.
	width, height int
	digest        uint64
	objects       []mapfile.Object
}

// Summarize reads the map of a config's scene as it is now.
func Summarize(config *defs.Config) (Summary, error) {
	level, err := Map(config)
	if err != nil {
		return Summary{}, err
	}
	plane := (*tiles.Map)(level.Grid)
	width, height := plane.Size()
	return Summary{width, height, plane.Digest(), Objects(config, level)}, nil
}

// Equal reports whether two maps are the same.
func (s Summary) Equal(other Summary) bool { return reflect.DeepEqual(s, other) }
