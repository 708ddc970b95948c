// Package source records where the values of a config were written, and collects faults at those places.
package source

import (
	"io/fs"
	"slices"
)

// Pos is a position in a file. Lines and columns count characters from 1.
type Pos struct {
	File         string
	Line, Column int
}

// Place is where one value was written. Its children mirror the value's fields, items or keys.
type Place struct {
	Pos
	// Name is the field or key that holds the value.
	Name     string
	Children []*Place
	// Faulty is set once a fault is reported here, so that later checks add no noise.
	Faulty bool
}

// Add appends a child.
func (p *Place) Add(name string, at Pos) *Place {
	child := &Place{Pos: at, Name: name}
	p.Children = append(p.Children, child)
	return child
}

// IsFaulty is Faulty, and false for no place.
func (p *Place) IsFaulty() bool { return p != nil && p.Faulty }

// Child is the place of a field or key, or nil if it was not written.
func (p *Place) Child(name string) *Place {
	if p == nil {
		return nil
	}
	for _, child := range p.Children {
		if child.Name == name {
			return child
		}
	}
	return nil
}

// Item is the place of a list's item, or nil if it was not written.
func (p *Place) Item(i int) *Place {
	if p == nil || i < 0 || i >= len(p.Children) {
		return nil
	}
	return p.Children[i]
}

// Origin is where a config came from.
type Origin struct {
	Root *Place
	// FS holds Files. If it is nil they are paths of the operating system.
	FS    fs.FS
	Files []string
	// Skipped are warnings about what a folder holds that was not read.
	Skipped Faults
}

// Paths gives, for each place, the fields, keys and indexes that lead to it. A nil origin has none.
func (o *Origin) Paths() map[*Place][]any {
	paths := map[*Place][]any{}
	var walk func(p *Place, path []any)
	walk = func(p *Place, path []any) {
		paths[p] = path
		for i, child := range p.Children {
			var step any = child.Name
			if child.Name == "" {
				step = i
			}
			walk(child, append(slices.Clip(path), step))
		}
	}
	if o != nil {
		walk(o.Root, nil)
	}
	return paths
}

// Provenance holds a config's origin. defs.Config embeds one under an unexported name, so that the
// packages that read and check a config can reach it and a game cannot.
type Provenance struct{ origin *Origin }

func (p *Provenance) provenance() *Provenance { return p }

// Config is whatever embeds a Provenance.
type Config interface{ provenance() *Provenance }

// OriginOf is where a config came from, or nil for one built in code.
func OriginOf(config Config) *Origin { return config.provenance().origin }

// SetOrigin records where a config came from.
func SetOrigin(config Config, origin *Origin) { config.provenance().origin = origin }
