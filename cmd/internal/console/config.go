package console

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// LoadConfig reads the config that an argument names: a file or a folder, or else a built-in config.
func LoadConfig(arg string) (*defs.Config, error) {
	if IsBuiltIn(arg) {
		return defs.LoadFS(configs.FS, arg+".yaml")
	}
	if _, err := os.Stat(arg); os.IsNotExist(err) {
		return nil, fmt.Errorf("there is no file, folder or built-in config %q\nThe built-in configs are %s", arg, strings.Join(BuiltIns(), ", "))
	}
	return resolve.Load(arg)
}

// IsBuiltIn reports whether an argument stands for a built-in config. A file or folder of the same
// name comes first.
func IsBuiltIn(arg string) bool {
	_, err := os.Lstat(arg)
	return err != nil && slices.Contains(BuiltIns(), arg)
}

// BuiltIns lists the names of the built-in configs.
func BuiltIns() []string {
	names, _ := fs.Glob(configs.FS, "*.yaml") // the pattern is well formed
	for n, name := range names {
		names[n] = strings.TrimSuffix(name, ".yaml")
	}
	return names
}
