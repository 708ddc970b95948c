package snapshot

import (
	"bytes"
	"compress/flate"
	"io"
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/save/wire"
)

// A snapshot carries the config that it was saved under, so that an engine with another can end its behaviors as a
// reload does. It is the config as written, and so is checked like any other before it runs.

// carried is what a snapshot holds of its config.
type carried struct {
	Recipe resolve.Recipe
	// Shapes is that of the settings of the world.
	Shapes map[string]uint64
}

// maxConfigBytes bounds a carried config once it is inflated.
const maxConfigBytes = 64 << 20

// Attach gives a resolved config what its snapshots will carry. It keeps no hold on written.
func Attach(resolved *resolve.Resolved, written *defs.Config, host resolve.Host, shapes map[string]uint64) {
	var c wire.Coder
	writeValue(&c, reflect.ValueOf(carried{resolved.Recipe(written, host), shapes}))
	resolved.Source = c.Data
}

// deflate gives the Source of a config as a snapshot holds it.
func deflate(source []byte) []byte {
	var out bytes.Buffer
	// None of these can fail, with a valid level and a buffer to write to.
	w, _ := flate.NewWriter(&out, flate.DefaultCompression)
	w.Write(source)
	w.Close()
	return out.Bytes()
}

// Config is the config of a snapshot, with the Go nodes that were registered beside it.
type Config struct {
	*resolve.Resolved
	Nodes resolve.Host
	// Shapes holds a hash of the layout of each Go action's state.
	Shapes map[string]uint64
}

// Config resolves the config that the snapshot was saved under. It reports false if the snapshot has none, or one that
// this build refuses.
func (f *File) Config() (Config, bool) {
	source, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(f.im.source)), maxConfigBytes))
	if err != nil {
		return Config{}, false
	}
	var saved carried
	c := wire.Reader(source, f.im.version)
	if (&valueReader{left: maxValues}).read(c, reflect.ValueOf(&saved).Elem(), 0); c.Err != nil {
		return Config{}, false
	}
	resolved, err := saved.Recipe.Resolve()
	if err != nil {
		return Config{}, false
	}
	resolved.Source = source
	return Config{resolved, saved.Recipe.Host, saved.Shapes}, true
}
