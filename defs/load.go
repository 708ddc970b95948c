package defs

import (
	"io/fs"

	"github.com/throng/throng/internal/config/decode"
	"github.com/throng/throng/internal/config/source"
)

func init() {
	source.OriginOf = func(config any) *source.Origin { return config.(*Config).origin }
}

// Load reads a YAML or JSON file, or a folder of them.
//
// If the path cannot be opened, the error is that of the file system. Otherwise it is Faults. A config
// that reads well may still have faults, such as an unknown name, which an engine finds when it is
// built. One that does not is checked for those at once, so that a single error lists everything.
func Load(path string) (*Config, error) { return LoadFS(nil, path) }

// LoadFS is Load within a file system, such as an embed.FS.
func LoadFS(fsys fs.FS, name string) (*Config, error) {
	config := new(Config)
	reader := decode.NewReader(config, fsys)
	if err := reader.Path(name); err != nil {
		return nil, err
	}
	return config.finish(reader, name)
}

// Parse is Load for the contents of one file. The name appears in faults, and a scene's map file is
// found relative to it.
func Parse(name string, data []byte) (*Config, error) {
	config := new(Config)
	reader := decode.NewReader(config, nil)
	reader.Data(name, data)
	return config.finish(reader, name)
}

func (c *Config) finish(reader *decode.Reader, name string) (*Config, error) {
	origin, faults, whole := reader.Finish(name)
	c.origin = origin
	if faults.Len() == 0 {
		return c, nil
	}
	// With a file unread, every name in it would be reported as unknown.
	if whole && source.Check != nil {
		source.Check(c, faults)
	}
	return nil, Faults(source.Sorted[Fault](faults))
}
