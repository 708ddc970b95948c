package resolve

import "github.com/throng/throng/internal/config/source"

// places is where the records of a resolved config were written.
type places struct {
	origin *source.Origin
	// indexes gives, by table and then by name, the index that each record had in its table.
	indexes map[string]map[string]int
}

// PlaceOf is where a record was written, or nil for one built in code.
func (p *places) PlaceOf(table, name string) *source.Place {
	i, known := p.indexes[table][name]
	if !known || p.origin == nil {
		return nil
	}
	return p.origin.Root.Child(table).Item(i)
}

// Origin is where the config came from, or nil for one built in code.
func (p *places) Origin() *source.Origin { return p.origin }
