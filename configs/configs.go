// Package configs holds ready configs, each with a scene, built into the program.
package configs

import "embed"

// FS holds the configs by file name, such as "skirmish.yaml", for defs.LoadFS, and under
// "maps" the map files that they name.
//
//go:embed *.yaml maps
var FS embed.FS
