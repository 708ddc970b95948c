package defs

import (
	"io/fs"

	"github.com/throng/throng/internal/config/decode"
	"github.com/throng/throng/internal/config/source"
)

// Load reads a YAML or JSON file, or a folder of them.
//
// If the path cannot be opened, the error is that of the file system. Otherwise it is Faults: those
// of syntax, fields and kinds. A config may have others, such as an unknown name, which an engine finds
// when it is built. throng.Load lists both sorts in one error.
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
	if faults, _ := reader.Finish(name); faults.Len() > 0 {
		return nil, Faults(source.Sorted[Fault](faults))
	}
	return c, nil
}
