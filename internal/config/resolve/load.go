package resolve

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/decode"
	"github.com/throng/throng/internal/config/source"
)

// Load is defs.Load, except that a config that does not read well is also checked, so that one error
// lists every fault that needs no knowledge of the game's own nodes.
func Load(path string) (*defs.Config, error) {
	cfg := new(defs.Config)
	reader := decode.NewReader(cfg, nil)
	if err := reader.Path(path); err != nil {
		return nil, err
	}
	return FinishReading(cfg, reader, path)
}

// Parse is Load for the contents of one file.
func Parse(name string, data []byte) (*defs.Config, error) {
	cfg := new(defs.Config)
	reader := decode.NewReader(cfg, nil)
	reader.Data(name, data)
	return FinishReading(cfg, reader, name)
}

// FinishReading is the end of Load, for a reader that has read the file or folder of a name into cfg.
func FinishReading(cfg *defs.Config, reader *decode.Reader, name string) (*defs.Config, error) {
	faults, whole := reader.Finish(name)
	if faults.Len() == 0 {
		return cfg, nil
	}
	// With a file unread, every name in it would be reported as unknown.
	if whole && !faults.Full() {
		faults.Merge(&settle(cfg, nil).faults)
	}
	return nil, defs.Faults(source.Sorted[defs.Fault](faults))
}
